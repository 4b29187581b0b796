//! The examples at the foot of `--help`.

/// What each does, and its arguments. The first of those is the command whose help shows it.
const EXAMPLES: [(&str, &str); 54] = [
    ("Play a built-in level", "play cold_snap"),
    ("Play your own, with tougher enemies", "play mine.json --difficulty hard"),
    ("Start a level, or go on with it", "edit mine.json"),
    ("Work on a copy of a built-in level", "edit cold_snap"),
    ("Open a pack's folder as a project", "edit my_pack"),
    ("Make a level, with everything chosen by the seed", "generate --seed 7 -o seven.json"),
    (
        "Make a short, hard maze in the snow",
        "generate --seed 7 --map open --theme tundra --waves 6 --difficulty hard -o maze.json",
    ),
    ("Play today's level", "daily"),
    ("Save the level of another day", "daily --date 2027-03-14 -o daily.json"),
    ("List the levels, with those of a mod", "levels --data my_mod"),
    ("Find the mistakes in a level", "check mine.json"),
    ("Check a mod, for a script to read", "check --data my_mod --json"),
    ("Lay a level out", "fmt mine.json"),
    ("Fail if a level is not laid out", "fmt --check mine.json other.json"),
    ("See what a tank's armour leaves of a shot", "hit tank --type ballistic --amount 10"),
    ("See an immunity stop a status", "hit normie.fire --type fire --amount 100 --status burn"),
    ("See who comes in the first three waves", "spawns cold_snap --waves 3"),
    ("Hand the schedule to another engine", "spawns mine.json --seed 7 --json"),
    ("Let a bot play a level", "sim cold_snap --bot mixed"),
    ("Follow a build order, and keep the replay", "sim mine.json --plan plan.json --record game.ninefold"),
    ("Watch a game", "replay game.ninefold"),
    ("Verify that it plays the same again", "replay game.ninefold --headless"),
    ("Verify the result in a friend's message", "replay message.txt --headless"),
    ("Write a message for a friend", "result game.ninefold"),
    ("The same, with a link to your copy of the web page", "result game.ninefold --page https://example.org/ninefold/"),
    ("Open a lobby, and start when three are in", "host cold_snap --players 3 --code PLUM"),
    ("Join a friend's game", "join 192.168.1.20 --code PLUM --name Ada"),
    ("See which waves are too hard or too easy", "balance mine.json"),
    ("See how far one kind of tower gets", "balance cold_snap --bot only:flame"),
    ("Make a level start easy and end close", "tune mine.json --headroom 2..1.2 -o tuned.json"),
    ("See how much more health each bot could beat", "balance rimefall --margin"),
    ("Write the expert's best game down", "solve mine.json -o mine.plan.json"),
    ("See whether one shopping list wins the campaign", "recipes"),
    ("The same for your own levels, in less time", "recipes mine.json other.json --effort 20"),
    ("Learn what would have saved a lost game", "coach game.ninefold -o mended.ninefold"),
    ("Prove a level's claims", "test mine.json"),
    ("Write a level's waves for a spreadsheet", "export cold_snap -o waves.csv"),
    ("The same, for an Excel that writes 1,5 for one and a half", "export mine.json -o waves.csv --decimal-comma"),
    ("Work out every spawn for another engine", "export mine.json --resolved -o waves.json"),
    ("Write a level for a friend, with the expert's winning game", "share mine.json --prove -o for_ada.json"),
    ("The same with your own win", "share mine.json --game game.ninefold -o for_ada.json"),
    ("Take a level out of a pack, with its content and art", "share harbour --data my_pack -o harbour.json"),
    ("Check and zip a pack", "pack my_pack -o my_pack.zip"),
    ("Install a pack, or update it", "install my_pack.zip"),
    ("Play with two packs without installing them", "play harbour --data base.zip --data my_pack"),
    ("Replace a level's waves with a sheet's", "import waves.csv -o mine.json"),
    ("Make a new level with the map and the rules of another", "import waves.csv --onto cold_snap -o colder.json"),
    ("Take 30 waves from Mindustry", "import list.txt -o mine.json --waves 30 --map-enemy dagger=speedy.fire"),
    ("Photograph a bot's game after a minute", "shot cold_snap --bot mixed --tick 1800 -o game.png"),
    ("Photograph the editor", "shot mine.json --editor -o editor.png"),
    ("Have VS Code complete and check a mod's files", "schemas my_mod"),
    ("Complete in bash", "completions bash > ~/.local/share/bash-completion/completions/ninefold"),
    ("Complete in zsh, if ~/.zfunc is in $fpath", "completions zsh > ~/.zfunc/_ninefold"),
    ("Complete in fish", "completions fish > ~/.config/fish/completions/ninefold.fish"),
];

/// The commands whose first example the program's own help shows.
const TOUR: [&str; 6] = ["play", "edit", "check", "balance", "export", "import"];

fn of(command: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    EXAMPLES.into_iter().filter(move |(_, line)| line.split(' ').next() == Some(command))
}

fn listed(examples: impl Iterator<Item = (&'static str, &'static str)>) -> String {
    examples.fold("Examples:".to_owned(), |text, (does, line)| format!("{text}\n  # {does}\n  ninefold {line}"))
}

pub(super) fn for_command(command: clap::Command) -> clap::Command {
    let examples = listed(of(command.get_name()));
    if command.is_hide_set() { command } else { command.after_help(examples) }
}

pub(super) fn for_program() -> String {
    let examples = listed(TOUR.into_iter().filter_map(|command| of(command).next()));
    format!("LEVEL is a file, or a name from `ninefold levels`. Each command has its own help.\n\n{examples}")
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use crate::cli::Cli;

    #[test]
    fn the_help_of_the_program_and_of_each_command_has_examples_that_parse() {
        let program = Cli::command();
        let commands = program.get_subcommands().filter(|command| !command.is_hide_set());
        for mut command in commands.chain([&program]).cloned() {
            let help = command.render_help().to_string();
            let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  ninefold ")).collect();
            assert!(!examples.is_empty(), "{help}");
            for example in examples {
                let parsed = Cli::try_parse_from(example.split_whitespace().take_while(|&word| word != ">"));
                assert_eq!(parsed.err().map(|error| error.to_string()), None, "{example}");
            }
        }
    }

    #[test]
    fn every_example_is_shown() {
        let shown: usize = Cli::command().get_subcommands().map(|command| super::of(command.get_name()).count()).sum();
        assert_eq!(shown, super::EXAMPLES.len());
    }
}
