### Errors, help, setup and man pages, for all three programs. A game starts without them.

## Errors

bad-seed = a seed is a whole number from 0 to { $most }
output-failed = cannot use the terminal or the output: { $cause }
signals-failed = cannot listen for Ctrl-C: { $cause }
language-unreadable = cannot read { $path }, from HANGMAN_GAMES_LANGUAGE: { $cause }
language-not-fluent = line { $line } of { $path }, from HANGMAN_GAMES_LANGUAGE, is not a Fluent message
language-too-many-brackets = the message at line { $line } of { $path }, from HANGMAN_GAMES_LANGUAGE, has more than { $most } opening brackets
language-refused-form = the message { $key } of { $path }, from HANGMAN_GAMES_LANGUAGE, has double braces around another message or a choice, a choice on a fixed value, or a number of more than { $most } digits

## A wrong command line

usage-unexpected = unexpected argument '{ $name }' found
usage-no-value = a value is required for '{ $name }' but none was supplied
usage-invalid = invalid value '{ $value }' for '{ $name }'
usage-extra-value = unexpected value '{ $value }' for '{ $name }'
usage-twice = the argument '{ $name }' cannot be used multiple times
usage-conflict = the argument '{ $name }' cannot be used with '{ $other }'
usage-missing = this is required but was not given: { $name }
usage-no-command = '{ $name }' requires a subcommand
usage-not-utf8 = an argument is not UTF-8 text
usage-values = [possible values: { $values }]
usage-tip = tip: { $tip }
usage-similar = did you mean '{ $name }'?
usage-see-help = For more information, try '--help'.

## Help

heading-usage = Usage
heading-arguments = Arguments
heading-language = Language
heading-general = General
# The word that stands for an option's value. A translation adds a line for each, such as "[FILE] DATEI".
value-name =
    { $name ->
       *[other] { $name }
    }
help-alias = Also written { $alias }.
help-more = For all options and more help: { $command }

## setup

setup-wrote = Wrote { $path }
setup-removed = Removed { $path }
setup-left-alone = Left { $path } alone: setup did not write it, or it was changed since.
setup-nothing-to-remove = Nothing to remove: setup has installed no file.
setup-failed = cannot change { $path }: { $cause }
setup-no-home = cannot find this user's folders: { $cause }
setup-remove-lines = If you added lines to a shell's start-up file for the games, you can now delete them.
# Each of these must end with the line. More lines may follow it.
setup-add-to-bash =
    If you use bash, add this to { $file }:
    { "  " }{ $line }
setup-add-to-zsh =
    If you use zsh, add this to { $file }:
    { "  " }{ $line }
setup-add-to-fish =
    If you use fish, add this to { $file }:
    { "  " }{ $line }
setup-add-to-powershell =
    If you use PowerShell, add this to the file that $PROFILE names:
    { "  " }{ $line }
setup-add-to-path =
    If you use another shell, add this to ~/.profile:
    { "  " }{ $line }
setup-windows-path =
    The games' folder is not on PATH. To add it, run this once in PowerShell:
    { "  " }{ $line }
setup-windows-profile =
    To open that file, run:
    { "  " }{ $line }
setup-windows-policy =
    If PowerShell then says that running scripts is disabled, run this once:
    { "  " }{ $line }
setup-done = Open a new shell to use them.

## Man pages

heading-name = Name
heading-synopsis = Synopsis
heading-how-to-play = How to play
heading-options = Options
heading-commands = Commands
heading-examples = Examples
heading-exit-status = Exit status
heading-environment = Environment
heading-see-also = See also
man-title = Games Manual
man-options = OPTIONS
man-command = COMMAND
man-values = One of: { $values }.
man-default = Default: { $value }.
man-exit-status =
    0
      The player quit, the input ended, or the output was closed.

    1
      Something else went wrong, such as a file or a port that cannot be used.

    2
      An option, a value or a file named in an option cannot be used.
man-environment =
    NO_COLOR, CLICOLOR_FORCE
      With --color auto, the first switches colour off and the second switches it on.

    TERM
      If it is "dumb", the game is played in plain lines. The same happens when the input
      or the output is not a terminal.

    XDG_DATA_HOME, XDG_CONFIG_HOME, BASH_COMPLETION_USER_DIR
      Where setup puts completions.

    HANGMAN_GAMES_LANGUAGE
      A folder with the messages and words of a language that is not built in.

    LANGUAGE, LC_ALL, LC_MESSAGES, LANG
      If they name a built-in language, the full screen says how to switch to it.
