use std::process::ExitStatus;

use super::mac::best_voice;
use super::program::{Pace, Program};

const MAC: &str = "\
Albert              en_US    # Hello! My name is Albert.
Amélie              fr_CA    # Bonjour! Je m’appelle Amélie.
Bad News            en_US    # Hello! My name is Bad News.
Eddy (German (Germany)) de_DE    # Hallo! Ich heiße Eddy.
Eddy (English (UK)) en_GB    # Hello! My name is Eddy.
Eddy (Finnish (Finland)) fi_FI    # Hei! Nimeni on Eddy.
Daniel (English (UK)) en_GB    # Hello! My name is Daniel.
Anna                de_DE    # Hallo! Ich heiße Anna.
Majed               ar_001   # مرحبًا! اسمي ماجد.
Mónica              es_ES    # ¡Hola! Me llamo Mónica.
Paulina (Enhanced)  es_MX    # ¡Hola! Me llamo Paulina.
Thomas              fr_FR    # Bonjour, je m’appelle Thomas.
";

#[test]
fn a_mac_uses_its_best_voice_of_the_language_or_none() {
    for (language, voice) in [
        ("de", Some("Anna")),
        ("en", Some("Daniel (English (UK))")),
        ("fr", Some("Thomas")),
        ("es", Some("Paulina (Enhanced)")),
        ("fi", Some("Eddy (Finnish (Finland))")),
        ("ar", Some("Majed")),
        ("nn", None),
    ] {
        assert_eq!(best_voice(MAC, language), voice);
    }
    assert_eq!(best_voice("Bells  en_US # Ding\nFiona  en-scotland # Hi", "en"), Some("Fiona"));
}

fn arguments(program: Program, pace: Pace) -> String {
    let command = program.command("de", pace).unwrap();
    command.get_args().map(|argument| argument.to_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn powershell_stops_before_it_would_use_another_voice() {
    let script = arguments(Program::PowerShell, Pace::Slow);
    let steps = [
        "'Stop'",
        "-eq 'de'",
        "-ne 'de-de'",
        "if (-not $voice) { exit 3 }",
        "Rate = -3",
        ".Speak(",
    ];
    assert!(steps.map(|step| script.find(step).unwrap()).is_sorted(), "{script}");
    assert!(!script.contains('"'), "PowerShell drops the quotes of its command line");
}

#[test]
fn portuguese_is_spoken_as_in_brazil() {
    let command = Program::Espeak.command("pt", Pace::Normal).unwrap();
    assert!(command.get_args().any(|argument| argument == "pt-br"));
}

fn exited(code: u8) -> ExitStatus {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::from_raw(i32::from(code) << 8);
    #[cfg(windows)]
    return std::os::windows::process::ExitStatusExt::from_raw(code.into());
}

#[test]
fn each_programs_faults_are_named_and_its_warnings_are_not() {
    let restricted = "\r\nNew-Object : Cannot create type.\r\nAt line:1 char:9\r\n";
    let no_device = "ALSA lib pcm.c: Unknown PCM default\nerror: No such file or directory\n";
    let unknown = "Error: The specified espeak-ng voice does not exist.\n";
    for (program, code, errors, said) in [
        (Program::PowerShell, 3, "", "no voice for the language \"nn\""),
        (Program::PowerShell, 1, restricted, "powershell.exe: New-Object : Cannot create type."),
        (Program::Espeak, 1, unknown, "no voice for the language \"nn\""),
        (Program::Espeak, 0, no_device, "espeak-ng cannot play sound"),
        (Program::Say, 9, "", ": 9"),
    ] {
        let error = program.outcome(exited(code), errors, "nn").unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
    assert!(Program::Espeak.outcome(exited(0), "ALSA lib pcm.c: Unknown PCM rear", "de").is_ok());
}
