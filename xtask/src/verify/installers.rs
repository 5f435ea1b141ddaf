//! dist's two installers, pointed at a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::{env, fs, io, thread};

use anyhow::{Result, ensure};

use super::home::{Home, POWERSHELL};
use super::runner::Runner;
use super::unpacked::Unpacked;
use crate::project::{self, PACKAGE, PROGRAMS};
use crate::target::System;
use crate::tools::{self, TIMEOUT, cmd};

pub fn check(release: &Unpacked) -> Result<String> {
    install(release, &Home::with_awkward_name(".cargo/bin")?)
}

/// Runs the target's installer, which must put the archive's programs into this home.
pub fn install(release: &Unpacked, home: &Home) -> Result<String> {
    let server = setting("DOWNLOAD_URL", &serve(&release.distrib)?);
    let is_windows = release.target.is_windows();
    let install = if is_windows { install_with_powershell } else { install_with_shell };
    let (output, path_is_checked) = install(release, home, &server)?;
    if let Some((setup, _)) = project::SETUP {
        ensure!(output.contains(setup), "it does not mention `{setup}`:\n{output}");
    }
    release.is_installed_in(&home.programs)?;
    Ok(if path_is_checked { "and sets PATH" } else { "but PATH was left alone" }.to_owned())
}

/// `NAME=value`, for one of the variables that the installers read.
fn setting(name: &str, value: &str) -> String {
    format!("{}_{name}={value}", PACKAGE.to_uppercase().replace('-', "_"))
}

fn install_with_shell(release: &Unpacked, home: &Home, server: &str) -> Result<(String, bool)> {
    let mut script = tools::read(release.distrib.join(format!("{PACKAGE}-installer.sh")))?;
    let is_macos = release.target.system() == System::MacOs;
    if release.runner != Runner::Native {
        // The script asks uname which archive this machine needs.
        let system = if is_macos { "Darwin" } else { "Linux" };
        let processor = release.target.processor().replace("armv7", "armv7l");
        script = (script.replace("uname -m", &format!("echo {processor}")))
            .replace("uname -s", &format!("echo {system}"))
            // On 32-bit Arm it also asks what the processor can do.
            .replace("grep '^Features' /proc/cpuinfo", "echo 'Features : neon'");
    }
    let output = home.command(&[server], "sh").args(["-c", "sh 2>&1"]).stdin(script).read()?;
    let (shell, options) = if is_macos { ("zsh", "-lic") } else { ("sh", "-lc") };
    let look_up = format!("command -v {}", PROGRAMS[0]);
    let found = home.command(&[], shell).args([options, &look_up]).read()?;
    ensure!(home.programs.join(PROGRAMS[0]) == *found.trim(), "a new shell finds {found}");
    Ok((output, true))
}

fn install_with_powershell(
    release: &Unpacked,
    home: &Home,
    server: &str,
) -> Result<(String, bool)> {
    let mut script = release.distrib.join(format!("{PACKAGE}-installer.ps1"));
    // Windows PowerShell 5.1 is the one that every user has.
    let mut powershell = "powershell".into();
    if !cfg!(windows) {
        // Under Linux, two paths need a forward slash.
        let text = tools::read(&script)?.replace(r"$tmp\$app_name", "$tmp/$app_name");
        (script, powershell) = (home.path().join("installer.ps1"), POWERSHELL.path()?);
        tools::write(&script, text.replace(r"LOCALAPPDATA}\", "LOCALAPPDATA}/"))?;
    }
    // PATH is in the registry, which only a machine that is thrown away afterwards can spare.
    let sets_path = cfg!(windows) && env::var_os("GITHUB_ACTIONS").is_some();
    let folder = format!("CARGO_HOME={}", home.path().join(".cargo").display());
    let receipts = format!("LOCALAPPDATA={}", home.path().display());
    let leave_path = setting("NO_MODIFY_PATH", "1");
    let mut settings = vec![server, &folder, &receipts];
    settings.extend((!sets_path).then_some(leave_path.as_str()));
    // The console's code page may not be UTF-8.
    let output = (home.command(&settings, powershell))
        .args(["-NoProfile", "-ExecutionPolicy", "Bypass", "-File"])
        .arg(script)
        .output()?;
    if sets_path {
        let test = "[Environment]::GetEnvironmentVariable('Path', 'User').Contains($env:FOLDER)";
        // Only the home's own name is sure: the folders above it have both short and long names.
        let name = home.path().file_name().unwrap_or_default();
        let found = cmd!("powershell -NoProfile -Command {test}").env("FOLDER", name);
        ensure!(found.read()? == "True", "the programs' folder is not on the user's PATH");
    }
    Ok((String::from_utf8_lossy(&output.stdout).into_owned(), sets_path))
}

/// Serves a folder until the task ends, and returns its address.
pub fn serve(folder: &Path) -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let (address, folder) = (format!("http://{}", listener.local_addr()?), folder.to_owned());
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            // The installer reports a download that fails.
            let _ = respond(client, &folder);
        }
    });
    Ok(address)
}

fn respond(mut client: TcpStream, folder: &Path) -> io::Result<()> {
    client.set_read_timeout(Some(TIMEOUT))?;
    let lines = BufReader::new(&client).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|request| request.split(' ').nth(1)).unwrap_or_default();
    let body = fs::read(folder.join(Path::new(path).file_name().unwrap_or_default()))?;
    let length = body.len();
    write!(client, "HTTP/1.1 200 OK\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n")?;
    client.write_all(&body)
}
