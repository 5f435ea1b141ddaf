//! What Explorer shows of an .exe.

use anyhow::{Result, ensure};
use object::pe;
use object::read::pe::PeFile64;

use super::unpacked::Unpacked;
use crate::metadata::Metadata;
use crate::project::PROGRAMS;
use crate::tools;

pub fn check(release: &Unpacked) -> Result<String> {
    let version = Metadata::read(tools::root())?.version;
    for &name in PROGRAMS {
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
