{
    let letters = Letters::default();
    let otter = Word::parse("otter", letters).unwrap();
    let mut round = Round::new(otter.clone(), 3);

    assert_eq!(round.guess(Guess::Letter('t')), Ok(Verdict::Right));
    assert_eq!(round.guess(Guess::Letter('z')), Ok(Verdict::Wrong));
    assert_eq!(round.guess(Guess::Letter('z')), Err(InvalidGuess::Repeat));
    assert_eq!(round.board().lives, 2);

    assert_eq!(round.guess(Guess::Word(otter)), Ok(Verdict::Right));
    assert_eq!(round.board().outcome(), Some(Outcome::Won));
}
