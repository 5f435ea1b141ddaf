//! clap's argument for each [`Setting`].

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};

use super::chosen::Settings;
use super::setting::{Setting, Takes};

/// The option with its value and its help. `None` for one that `crate::cli` defines.
pub fn argument(setting: &'static Setting) -> Option<Arg> {
    let argument = Arg::new(setting.name)
        .long(setting.name)
        .short(setting.details.short)
        .visible_aliases(setting.details.alias)
        .hide_short_help(!setting.details.is_in_short_help);
    let text = |offered| TextParser { setting, offered };
    let argument = match setting.takes {
        Takes::Common => return None,
        Takes::Nothing => argument.action(ArgAction::SetTrue),
        Takes::File => argument
            .value_name("FILE")
            .value_hint(ValueHint::FilePath)
            .value_parser(value_parser!(std::path::PathBuf)),
        Takes::Number => argument
            .value_name("N")
            .value_hint(ValueHint::Other)
            .allow_negative_numbers(true)
            .value_parser(text(Vec::new)),
        Takes::Text(name) => {
            argument.value_name(name).value_hint(ValueHint::Other).value_parser(text(Vec::new))
        }
        Takes::Separator => argument
            .value_name("TEXT")
            .value_hint(ValueHint::Other)
            .allow_hyphen_values(true)
            .value_parser(text(Vec::new)),
        Takes::OneOf(name, values) => argument
            .value_name(name)
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(values())),
        Takes::Many(name, offered) => {
            argument.value_name(name).action(ArgAction::Append).value_parser(text(offered))
        }
    };
    Some(argument.help((setting.help)()))
}

/// Tries a value on its setting, so that clap's error names the option.
#[derive(Clone)]
struct TextParser {
    setting: &'static Setting,
    /// For help and completions. Other values are taken too.
    offered: fn() -> Vec<String>,
}

impl TypedValueParser for TextParser {
    type Value = Settings;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Settings, clap::Error> {
        let setting = self.setting;
        let parser = StringValueParser::new();
        let parser = parser.try_map(|text| setting.set(&Settings::default(), [text]));
        parser.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let offered = (self.offered)();
        if offered.is_empty() {
            return None;
        }
        Some(Box::new(offered.into_iter().map(PossibleValue::new)))
    }
}
