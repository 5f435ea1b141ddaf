//! What the programs' own headers say. They are read here, so that no system needs a tool for it.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use object::read::elf::{ElfFile64, ProgramHeader};
use object::read::pe::PeFile64;
use object::{Architecture, Endianness, Object, elf, pe};

use super::unpacked::Unpacked;
use crate::project::{Manifest, PROGRAMS};
use crate::tools;

const WINDOWS_10_DLLS: [&str; 14] = [
    "advapi32.dll",
    "api-ms-win-core-synch-l1-2-0.dll",
    "bcrypt.dll",
    "bcryptprimitives.dll",
    "combase.dll",
    "kernel32.dll",
    "msvcrt.dll",
    "ntdll.dll",
    "ole32.dll",
    "oleaut32.dll",
    "shell32.dll",
    "user32.dll",
    "userenv.dll",
    "ws2_32.dll",
];
/// The parts of Windows 10's newer C library. GitHub's MinGW links these, and Debian's `msvcrt.dll`.
const UCRT_PREFIX: &str = "api-ms-win-crt-";

pub fn linking(release: &Unpacked) -> Result<String> {
    let mut dlls = BTreeSet::new();
    for name in PROGRAMS {
        let bytes = tools::read_bytes(release.program(name))?;
        let file = object::File::parse(&*bytes).with_context(|| format!("cannot read {name}"))?;
        let processor = match file.architecture() {
            Architecture::X86_64 => "x86_64",
            Architecture::Aarch64 => "aarch64",
            _ => "another processor",
        };
        ensure!(processor == release.target.processor(), "{name} is built for {processor}");
        if release.target.is_windows() {
            let imports = PeFile64::parse(&*bytes)?.imports()?;
            let libraries = imports.iter().map(|import| String::from_utf8_lossy(import.library()));
            dlls.extend(libraries.map(|dll| dll.to_lowercase()));
        } else {
            // Only the loader that this header names could load a library.
            let file = ElfFile64::<Endianness>::parse(&*bytes)?;
            let mut headers = file.elf_program_headers().iter();
            let has_loader = headers.any(|header| header.p_type(file.endian()) == elf::PT_INTERP);
            ensure!(!has_loader, "{name} is not static");
        }
    }
    if !release.target.is_windows() {
        return Ok("static".to_owned());
    }
    ensure!(dlls.contains("kernel32.dll"), "no imports were found");
    let count = dlls.len();
    dlls.retain(|dll| !WINDOWS_10_DLLS.contains(&dll.as_str()) && !dll.starts_with(UCRT_PREFIX));
    ensure!(dlls.is_empty(), "not part of Windows 10: {dlls:?}");
    Ok(format!("{count} DLLs, all part of Windows 10"))
}

/// What Explorer shows of an .exe.
pub fn details(release: &Unpacked) -> Result<String> {
    let version = Manifest::read(tools::root())?.version;
    for name in PROGRAMS {
        let bytes = tools::read_bytes(release.program(name))?;
        let file = PeFile64::parse(&*bytes)?;
        let resources = file.data_directories().resource_directory(&*bytes, &file.section_table());
        let kinds = resources?.map(|directory| directory.root()).transpose()?;
        let kinds = kinds.map(|table| table.entries).unwrap_or_default();
        for (kind, what) in [(pe::RT_GROUP_ICON, "icon"), (pe::RT_VERSION, "version details")] {
            let found = kinds.iter().any(|entry| entry.name_or_id().id() == Some(kind));
            ensure!(found, "{name}.exe has no {what}");
        }
        for text in [format!("{version}\0"), format!("{name}.exe\0")] {
            let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let found = memchr::memmem::find(&bytes, &wide).is_some();
            ensure!(found, "the details of {name}.exe do not say {text:?}");
        }
    }
    Ok(format!("version {version}"))
}
