//! The words for what happens.

use super::display_options::DisplayOptions;
use super::{hints, names, spelling};
use crate::hangman::game::article::with_article;
use crate::hangman::game::{
    Daily, DailyResult, Event, Guess, Inconsistency, Outcome, Progress, Score, Teams, Translation,
    Verdict, Word,
};
use crate::hangman::words::Translated;
use crate::i18n::msg;
use crate::terminal::{Notice, Tone, quoted};

/// `None` for a board, which is drawn, and for what a player need not be told.
pub fn event(event: &Event, display: DisplayOptions) -> Option<Notice> {
    Some(match event {
        Event::Board(_) | Event::Counted(_) | Event::Uncounted => return None,
        Event::FriendGuesses(player) => {
            Tone::Strong.on(msg!("hangman-friend-guesses", giver = 3 - player, guesser = player))
        }
        Event::Topic { topic, hidden } => {
            Tone::Accent.on(msg!("hangman-topic", topic = hints::topic_hint(topic, hidden)?))
        }
        Event::Translation { translation: text, hidden } => {
            Tone::Accent.on(translation(text, hidden.as_ref())?)
        }
        Event::SolvedBy(team) => Tone::Good.on(msg!("hangman-solved-by", team = team)),
        Event::WithArticle { article, word } => {
            Tone::Strong.on(msg!("hangman-with-article", word = with_article(article, word)))
        }
        Event::NewWord { word, article } => {
            let word = article
                .as_ref()
                .map_or(word.written().to_owned(), |article| with_article(article, word));
            Tone::Strong.on(msg!("hangman-spell-new-word", word = word))
        }
        Event::CameBack => Tone::Caution.on(msg!("hangman-spell-came-back")),
        Event::Asked(question) => Tone::Caution.on(spelling::question(*question)?),
        Event::Misspelled(mistake) => Tone::Bad.on(spelling::misspelled(*mistake)),
        Event::Compared(segments) => Tone::Caution.on(spelling::compared(segments)),
        Event::OtherCapitals(word) => {
            Tone::Caution.on(msg!("hangman-spell-capitals", word = word.written()))
        }
        Event::Found => Tone::Strong.on(msg!("hangman-spell-found")),
        Event::Copied { has_other_capitals: false } => Tone::Good.on(msg!("hangman-spell-copied")),
        Event::Copied { .. } => Tone::Caution.on(msg!("hangman-spell-copied-but-capitals")),
        Event::Round(round) => Tone::Strong.on(progress(*round)),
        Event::Dealt { length } => Tone::Plain.on(msg!("hangman-dealt", count = length)),
        Event::Guessed { guess, verdict, positions } => {
            guessed(guess, *verdict, positions.len(), display)
        }
        Event::BodyPart(number) => Tone::Bad.on(body_parts(*number).pop().unwrap_or_default()),
        Event::Clue(clue) => Tone::Accent.on(msg!("hangman-clue", clue = hints::clue_hint(clue))),
        Event::Bought { letter, .. } => Tone::Caution.on(msg!("hangman-bought", letter = letter)),
        Event::Points(teams) => Tone::Plain.on(points(teams)),
        Event::Turn(team) => Tone::Strong.on(msg!("hangman-turn", team = team)),
        Event::Ended(Outcome::Won) => Tone::Good.on(msg!("you-won")),
        Event::Ended(Outcome::Lost) => Tone::Bad.on(msg!("you-lost")),
        Event::GaveUp => Tone::Strong.on(msg!("hangman-gave-up")),
        Event::Stopped => Tone::Strong.on(msg!("hangman-stopped")),
        Event::Revealed(word) => {
            Tone::Strong.on(msg!("hangman-revealed", word = display.text_of(word)))
        }
        Event::Written(_) if !display.is_lowercase => return None,
        Event::Written(word) => Tone::Strong.on(msg!("hangman-written", word = word.written())),
        Event::Meaning(clue) => Tone::Accent.on(msg!("hangman-meaning", clue = clue)),
        Event::DailyResult(result) => Tone::Plain.on(daily_result(result, display)),
        Event::ProgramGuessed(letter) => {
            Tone::Strong.on(msg!("hangman-program-guess", letter = letter))
        }
        Event::ProgramEnded(Outcome::Won) => Tone::Strong.on(msg!("hangman-program-won")),
        Event::ProgramEnded(Outcome::Lost) => Tone::Strong.on(msg!("hangman-program-lost")),
        Event::AnswerUndone => Tone::Plain.on(msg!("hangman-undone")),
        Event::MoveUndone => Tone::Caution.on(msg!("hangman-move-undone")),
        Event::Checked(word, inconsistency) => checked(word, inconsistency.as_ref()),
        Event::FriendsScores(scores) => Tone::Plain.on(friends_scores(scores)),
        Event::Score(Score { won, played }) => {
            Tone::Strong.on(msg!("hangman-score", won = won, played = played))
        }
        Event::Missed(words) => Tone::Plain.on(missed(words, display)),
        Event::MatchEnded(teams) => Tone::Good.on(match &teams.leaders()[..] {
            [team] => msg!("hangman-winner", team = team),
            teams => msg!("hangman-draw", teams = teams.join(", ")),
        }),
    })
}

/// For a screen reader, the change that others see in the word and the picture.
pub fn spoken(event: &Event) -> Option<String> {
    match event {
        Event::Guessed { verdict: Verdict::Wrong, .. } => Some(msg!("hangman-life-lost")),
        Event::Compared(segments) => Some(spelling::spoken_differences(segments)),
        Event::NewWord { word, .. } | Event::OtherCapitals(word) => {
            Some(spelling::spelled_out(word))
        }
        Event::Guessed { guess: Guess::Letter(_), positions, .. }
        | Event::Bought { positions, .. }
            if !positions.is_empty() =>
        {
            Some(msg!("hangman-fills", count = positions.len(), positions = numbers(positions)))
        }
        _ => None,
    }
}

pub fn progress(Progress { round, total }: Progress) -> String {
    msg!("hangman-round", round = round, total = total)
}

pub fn points(teams: &Teams) -> String {
    let each = teams.all().iter().map(|team| format!("{} {}", team.name, team.points));
    msg!("hangman-points", points = each.collect::<Vec<_>>().join(", "))
}

/// The line that gives a word in the language of the messages, if that is another language.
fn translation(translation: &Translation, hidden: Option<&Word>) -> Option<String> {
    Some(match hints::translated(translation, hidden)? {
        Translated::AsAsked(text) => msg!("hangman-translation", text = text),
        Translated::InEnglish(text) => msg!("hangman-in-english", text = text),
    })
}

/// The parts that the first `misses` misses of the classic game have named.
pub fn body_parts(misses: u8) -> Vec<String> {
    msg!("hangman-body-parts").split(", ").take(usize::from(misses)).map(str::to_owned).collect()
}

fn guessed(guess: &Guess, verdict: Verdict, positions: usize, display: DisplayOptions) -> Notice {
    match (guess, verdict) {
        (Guess::Letter(letter), Verdict::Right) => {
            // The o of œ has shown that position already, but its e is in the word too.
            Tone::Good.on(msg!("hangman-hit", letter = letter, count = positions.max(1)))
        }
        (Guess::Letter(letter), Verdict::Wrong) => {
            Tone::Bad.on(msg!("hangman-miss", letter = letter))
        }
        (Guess::Word(_), Verdict::Right) => Tone::Good.on(msg!("hangman-right-word")),
        (Guess::Word(word), Verdict::Wrong) => {
            Tone::Bad.on(msg!("hangman-wrong-word", word = quoted(display.text_of(word))))
        }
    }
}

fn friends_scores(scores: &[Score]) -> String {
    let line = |(player, score): (u8, &Score)| {
        msg!("hangman-friend-score", player = player, won = score.won, played = score.played)
    };
    (1..).zip(scores).map(line).collect::<Vec<_>>().join("\n")
}

fn missed(words: &[Word], display: DisplayOptions) -> String {
    let words: Vec<&str> = words.iter().map(|word| display.text_of(word)).collect();
    msg!("hangman-missed", words = if words.is_empty() { "-".to_owned() } else { words.join(", ") })
}

fn checked(word: &Word, inconsistency: Option<&Inconsistency>) -> Notice {
    let word = quoted(word.written());
    Tone::Caution.on(match inconsistency {
        None => return Tone::Good.on(msg!("hangman-answers-fit", word = word)),
        Some(Inconsistency::Length { said, actual }) => {
            msg!("hangman-misfit-length", word = word, said = said, count = actual)
        }
        Some(Inconsistency::Letter { letter, said, actual }) if actual.is_empty() => {
            msg!("hangman-misfit-absent", word = word, letter = letter, said = numbers(said))
        }
        Some(Inconsistency::Letter { letter, said, actual }) if said.is_empty() => {
            msg!("hangman-misfit-denied", word = word, letter = letter, actual = numbers(actual))
        }
        Some(Inconsistency::Letter { letter, said, actual }) => {
            let (said, actual) = (numbers(said), numbers(actual));
            msg!("hangman-misfit-moved", word = word, letter = letter, said = said, actual = actual)
        }
    })
}

fn numbers(positions: &[usize]) -> String {
    positions.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

fn daily_result(result: &DailyResult, display: DisplayOptions) -> String {
    let mark = |verdict: &Option<Verdict>| match verdict {
        Some(Verdict::Right) => '+',
        Some(Verdict::Wrong) => '-',
        None => '?',
    };
    let Daily { year, month, day, level } = result.daily;
    let moves: String = result.moves.iter().map(mark).collect();
    let outcome = if result.won {
        msg!("hangman-daily-won", left = result.lives_left, lives = result.lives)
    } else {
        msg!("hangman-daily-lost")
    };
    msg!(
        "hangman-daily",
        title = names::title(display),
        date = format!("{year:04}-{month:02}-{day:02}"),
        level = names::level(level),
        outcome = outcome,
        moves = moves
    )
}
