//! Which processor, system and libraries the programs need, and that they load at a random address.
//! Their headers are read here, so that no system needs a tool for it.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use object::read::elf::{ElfFile, FileHeader, ProgramHeader};
use object::read::macho::{LoadCommandVariant, MachOFile64};
use object::read::pe::PeFile64;
use object::{Architecture, Endianness, LittleEndian, Object, ObjectKind, elf, macho, pe};

use super::unpacked::Unpacked;
use crate::project::PROGRAMS;
use crate::target::{OLDEST_MACOS, System};
use crate::tools;

const MACOS_LIBRARY_FOLDERS: [&str; 2] = ["/usr/lib/", "/System/Library/Frameworks/"];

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

/// At a random address, a fault in a parser is much harder to exploit.
const FIXED_ADDRESS: &str = "is not position-independent";

pub fn check(release: &Unpacked) -> Result<String> {
    let mut needs = BTreeSet::new();
    for &name in PROGRAMS {
        let bytes = tools::read_bytes(release.program(name))?;
        let file = object::File::parse(&*bytes).with_context(|| format!("cannot read {name}"))?;
        let processor = match file.architecture() {
            Architecture::X86_64 => "x86_64",
            Architecture::Aarch64 => "aarch64",
            Architecture::Arm => "armv7",
            _ => "another processor",
        };
        ensure!(processor == release.target.processor(), "{name} is built for {processor}");
        needs.extend(match release.target.system() {
            System::Linux if file.is_64() => linux::<elf::FileHeader64<_>>(name, &bytes)?,
            System::Linux => linux::<elf::FileHeader32<_>>(name, &bytes)?,
            System::MacOs => macos(name, &bytes)?,
            System::Windows => windows(name, &bytes)?,
        });
    }
    Ok(Vec::from_iter(needs).join(", "))
}

fn linux<Header>(name: &str, bytes: &[u8]) -> Result<Vec<String>>
where
    Header: FileHeader<Endian = Endianness>,
{
    // Only the loader that this header names could load a library.
    let file = ElfFile::<Header>::parse(bytes)?;
    let mut headers = file.elf_program_headers().iter();
    let has_loader = headers.any(|header| header.p_type(file.endian()) == elf::PT_INTERP);
    ensure!(!has_loader, "{name} is not static");
    ensure!(file.kind() == ObjectKind::Dynamic, "{name} {FIXED_ADDRESS}");
    Ok(vec!["static".to_owned()])
}

fn macos(name: &str, bytes: &[u8]) -> Result<Vec<String>> {
    let file = MachOFile64::<Endianness>::parse(bytes)?;
    let (endian, mut commands) = (file.endian(), file.macho_load_commands()?);
    ensure!(file.macho_header().flags.get(endian) & macho::MH_PIE != 0, "{name} {FIXED_ADDRESS}");
    let (mut needs, mut oldest, mut is_signed) = (Vec::new(), None, false);
    while let Some(command) = commands.next()? {
        is_signed |= command.cmd() == macho::LC_CODE_SIGNATURE;
        match command.variant()? {
            LoadCommandVariant::BuildVersion(build) => oldest = Some(build.minos.get(endian)),
            LoadCommandVariant::Dylib(library) => {
                let path = String::from_utf8_lossy(command.string(endian, library.dylib.name)?);
                let is_systems = MACOS_LIBRARY_FOLDERS.iter().any(|it| path.starts_with(it));
                ensure!(is_systems, "{name} needs {path}, which is not part of macOS");
                needs.extend(path.rsplit('/').next().map(str::to_owned));
            }
            _ => {}
        }
    }
    ensure!(!needs.is_empty(), "no libraries were found in {name}");
    // Apple's processors run nothing without a signature, though the linker's own is enough.
    ensure!(is_signed || file.architecture() != Architecture::Aarch64, "{name} has no signature");

    // The version is a byte each for the patch and the minor number, below the major number.
    let oldest = oldest.with_context(|| format!("{name} names no oldest macOS"))?;
    let (major, minor) = (oldest >> 16, (oldest >> 8) & 0xff);
    ensure!((major, minor) <= (OLDEST_MACOS, 0), "{name} needs macOS {major}.{minor}");
    needs.push(format!("macOS {major}.{minor}"));
    Ok(needs)
}

fn windows(name: &str, bytes: &[u8]) -> Result<Vec<String>> {
    let file = PeFile64::parse(bytes)?;
    let wanted =
        pe::IMAGE_DLLCHARACTERISTICS_DYNAMIC_BASE | pe::IMAGE_DLLCHARACTERISTICS_HIGH_ENTROPY_VA;
    let flags = file.nt_headers().optional_header.dll_characteristics.get(LittleEndian);
    // MinGW can set the flags and still leave out the table that Windows needs to move the program.
    let has_table = file.data_directory(pe::IMAGE_DIRECTORY_ENTRY_BASERELOC).is_some();
    ensure!(flags & wanted == wanted && has_table, "{name} {FIXED_ADDRESS}");

    let imports = file.imports()?;
    let dlls = imports.iter().map(|import| String::from_utf8_lossy(import.library()));
    let mut dlls: BTreeSet<_> = dlls.map(|dll| dll.to_lowercase()).collect();
    ensure!(dlls.contains("kernel32.dll"), "no imports were found in {name}");
    dlls.retain(|dll| !WINDOWS_10_DLLS.contains(&dll.as_str()) && !dll.starts_with(UCRT_PREFIX));
    ensure!(dlls.is_empty(), "{name} needs {dlls:?}, which is not part of Windows 10");
    Ok(vec!["only Windows 10's own DLLs".to_owned()])
}
