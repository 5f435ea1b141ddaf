monday: &week
  - word: badger
    wrong: [bajer, badjer]
  - {word: thimble, clue: 'For sewing'}
tuesday: *week
more:
  - no
  - "on"




