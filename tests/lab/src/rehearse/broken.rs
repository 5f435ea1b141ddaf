//! A check is only worth something if it can fail: `verify` must refuse each kind of broken archive.

use std::fs;

use anyhow::{Context, Result, ensure};
use xtask::dist;
use xtask::report::Report;
use xtask::tools::{self, Tool, cmd};
use xtask::verify::unpacked::Unpacked;

const ZIP: Tool = Tool { program: "zip", install: "apt-get install zip" };

/// The check, a shell command that does the damage among the archive's files, and the complaint.
type Damage = (&'static str, &'static str, &'static str);

/// Byte 16 of a Linux program says whether it can move, and byte 18 names its processor.
const LINUX: &[Damage] = &[
    ("checksum", "echo >>README.md", "not the published checksum"),
    ("contents", "rm battleship", "battleship is missing"),
    ("contents", "echo >>man/hangman.6", "not what its program generates"),
    ("links", "rm docs/install.md", "install.md in README.md"),
    ("linking", "cp /bin/sh tictactoe", "tictactoe is not static"),
    ("linking", r"printf '\267' | dd of=hangman bs=1 seek=18 conv=notrunc", "built for aarch64"),
    ("linking", r"printf '\2' | dd of=hangman bs=1 seek=16 conv=notrunc", "position-independent"),
    ("dependencies", "sed -i s/[.]dep-v0/.unused/ battleship", "battleship has no list"),
    ("sbom", r#"sed -i 's/"clap"/"other"/' ../*.cdx.json"#, "lacks {\"clap"),
    ("binstall", "rm tictactoe", "the archive has no"),
    ("trial", "cp battleship hangman", "--version prints"),
    ("trial", "chmod -x tictactoe", "Permission denied"),
    ("trial", "sed -i 's/^you-\\(won\\|lost\\) = Y/you-\\1 = X/' hangman", "did not finish a game"),
    ("installer", "echo >>README.md", "checksum mismatch"),
    ("setup", "cp /bin/true hangman", "wrote nothing"),
    ("deb", "echo >>hangman", "hangman differs"),
    ("rpm", "echo >>battleship", "battleship differs"),
];
/// Byte 4 of a Mac's program names its processor, and byte 26 says whether it can move.
/// The bytes that perl finds say "macOS 11".
const MACOS: &[Damage] = &[
    ("linking", r"printf '\0' | dd of=hangman bs=1 seek=26 conv=notrunc", "position-independent"),
    ("linking", r"printf '\022' | dd of=hangman bs=1 seek=4 conv=notrunc", "another processor"),
    ("linking", "sed -i s,/usr/lib/libSystem,/opt/lib/libSystem, tictactoe", "not part of macOS"),
    (
        "linking",
        r"perl -0777 -pi -e 's/(\x32\0\0\0.\0\0\0\x01\0{5})\x0b/$1\x0f/s' hangman",
        "macOS 15",
    ),
];
/// Byte 222 of an .exe from MinGW says whether it can move, and byte 280 where its resources are.
const WINDOWS: &[Damage] = &[
    (
        "linking",
        r"printf '\0' | dd of=hangman.exe bs=1 seek=222 conv=notrunc",
        "position-independent",
    ),
    ("linking", "sed -i s/ntdll.dll/extra.dll/g hangman.exe", "extra.dll"),
    ("details", "dd if=/dev/zero of=hangman.exe bs=1 seek=280 count=8 conv=notrunc", "has no icon"),
    ("details", "cp hangman.exe battleship.exe", "do not say"),
    ("installer", "rm tictactoe.exe", "tictactoe.exe"),
];

pub fn check(report: &mut Report, linux: &Unpacked, windows: &[&Unpacked], macs: &[&Unpacked]) {
    let linux = LINUX.iter().map(|&damage| (linux, damage));
    let windows =
        windows.iter().flat_map(|&release| WINDOWS.iter().map(move |&damage| (release, damage)));
    let mac =
        macs.iter().take(1).flat_map(|&release| MACOS.iter().map(move |&damage| (release, damage)));
    for (release, damage) in linux.chain(windows).chain(mac) {
        let what = format!("{}: verify's {} check can fail", release.target, damage.0);
        report.check(what, is_refused(release, damage));
    }
}

fn is_refused(release: &Unpacked, (check, damage, complaint): Damage) -> Result<String> {
    let (scratch, target) = (tempfile::tempdir()?, &release.target);
    let (folder, name) = (scratch.path(), target.archive_name());
    let (archive, files) = (folder.join(&name), dist::unpack(&release.distrib, target, folder)?);
    // Everything else is as it was published, the archive's checksum included.
    for file in tools::files_under(&release.distrib)?.iter().filter(|file| **file != name) {
        fs::copy(release.distrib.join(file), folder.join(file))?;
    }
    tools::command_in(&files, "sh").args(["-ec", damage]).env("LC_ALL", "C").run()?;
    if target.is_windows() {
        tools::command_in(&files, ZIP.path()?).arg("-qr0").arg(&archive).arg(".").run()?;
    } else {
        let top = files.file_name().context("the folder has no name")?;
        cmd!("tar -I 'gzip -1' -cf {archive} -C {folder} {top}").run()?;
    }

    let (xtask, target) = (tools::build_program("xtask", "dev")?, target.name());
    let verify = cmd!("{xtask} verify {target} --folder {folder} --only {check}");
    let error = verify.run().err().with_context(|| format!("it passed after `{damage}`"))?;
    ensure!(error.to_string().contains(complaint), "it failed for another reason: {error}");
    Ok(complaint.to_owned())
}
