//! The list of crates that cargo-auditable puts into each program, and the SBOM beside them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use flate2::read::ZlibDecoder;
use object::{Object, ObjectSection};
use serde_json::Value;

use super::unpacked::Unpacked;
use crate::metadata::Metadata;
use crate::project::{PACKAGE, PROGRAMS};
use crate::{sbom, tools};

/// Where `cargo audit bin` and other scanners look.
const SECTION: &str = ".dep-v0";

pub fn list(release: &Unpacked) -> Result<String> {
    let ourselves = format!("{PACKAGE} {}", Metadata::read(tools::root())?.version);
    let mut count = 0;
    for &name in PROGRAMS {
        let crates = listed_in(release, name)?;
        ensure!(crates.contains(&ourselves), "the list in {name} lacks {ourselves}");
        count = count.max(crates.len());
    }
    Ok(format!("{count} crates"))
}

pub fn sbom(release: &Unpacked) -> Result<String> {
    let text = tools::read(release.distrib.join(sbom::file_name()))?;
    let sbom: Value = serde_json::from_str(&text)?;
    let mut described = names_and_versions(&sbom["components"]);
    described.insert(name_and_version(&sbom["metadata"]["component"]));
    let missing = &listed_in(release, PROGRAMS[0])? - &described;
    ensure!(missing.is_empty(), "the SBOM lacks {missing:?}");
    Ok(format!("{} crates, for all targets", described.len()))
}

fn listed_in(release: &Unpacked, name: &str) -> Result<BTreeSet<String>> {
    let bytes = tools::read_bytes(release.program(name))?;
    let file = object::File::parse(&*bytes)?;
    let section = file.section_by_name(SECTION);
    let section = section.with_context(|| format!("{name} has no list of dependencies"))?;
    let list: Value = serde_json::from_reader(ZlibDecoder::new(section.data()?))?;
    Ok(names_and_versions(&list["packages"]))
}

fn names_and_versions(crates: &Value) -> BTreeSet<String> {
    crates.as_array().into_iter().flatten().map(name_and_version).collect()
}

fn name_and_version(package: &Value) -> String {
    ["name", "version"].map(|key| package[key].as_str().unwrap_or_default()).join(" ")
}
