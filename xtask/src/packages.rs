//! `cargo xtask packages`: a .deb and an .rpm of each Linux archive, with the very same programs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::metadata::{self, Metadata};
use crate::project::{self, MAN_SECTION, PACKAGE, PROGRAMS};
use crate::target::{System, Target};
use crate::tools::{self, Tool, cmd};
use crate::{assets, dist};

const DPKG_DEB: Tool = Tool { program: "dpkg-deb", install: "apt-get install dpkg" };
pub const RPMBUILD: Tool = Tool { program: "rpmbuild", install: "apt-get install rpm" };
const TEMPLATES: &str = "xtask/packaging";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Deb,
    Rpm,
}

pub fn run() -> Result<()> {
    let distrib = tools::root().join(dist::FOLDER);
    let mut targets = Target::all()?;
    targets.retain(|target| {
        target.system() == System::Linux && distrib.join(target.archive_name()).exists()
    });
    ensure!(!targets.is_empty(), "there is no Linux archive. Run `cargo xtask dist` first");
    let version = Metadata::read(tools::root())?.version;
    for target in targets {
        let scratch = tempfile::tempdir()?;
        let files = dist::unpack(&distrib, &target, scratch.path())?;
        for format in [Format::Deb, Format::Rpm] {
            let package = Package { format, target: &target, version: &version };
            let file = package.build(&files, &distrib)?;
            dist::write_checksum(&file)?;
            println!("wrote {}", file.display());
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct Package<'a> {
    pub format: Format,
    pub target: &'a Target,
    pub version: &'a str,
}

impl Package<'_> {
    pub fn file_name(self) -> Result<String> {
        let (version, architecture) = (self.version, self.architecture()?);
        Ok(match self.format {
            Format::Deb => format!("{PACKAGE}_{version}-1_{architecture}.deb"),
            Format::Rpm => format!("{PACKAGE}-{version}-1.{architecture}.rpm"),
        })
    }

    /// Packs the files of an unpacked archive, and returns the package's path in `folder`.
    pub fn build(self, files: &Path, folder: &Path) -> Result<PathBuf> {
        let scratch = tempfile::tempdir()?;
        let (root, package) = (scratch.path().join("root"), folder.join(self.file_name()?));
        self.lay_out(files, &root)?;
        // The tools take every date from this, so that a second run gives the same package.
        let epoch = release_date("+%s")?;
        match self.format {
            Format::Deb => self.build_deb(&root, &package, &epoch)?,
            Format::Rpm => self.build_rpm(&root, &package, &epoch)?,
        }
        Ok(package)
    }

    fn architecture(self) -> Result<&'static str> {
        Ok(match (self.target.processor(), self.format) {
            ("x86_64", Format::Deb) => "amd64",
            ("x86_64", Format::Rpm) => "x86_64",
            ("aarch64", Format::Deb) => "arm64",
            ("aarch64", Format::Rpm) => "aarch64",
            ("armv7", Format::Deb) => "armhf",
            ("armv7", Format::Rpm) => "armv7hl",
            (other, _) => bail!("add the packages' names for {other} to {}", file!()),
        })
    }

    /// Copies each file to where the system looks for it.
    fn lay_out(self, files: &Path, root: &Path) -> Result<()> {
        let shell = tools::shell().with_current_dir(files);
        let share = root.join("usr/share");
        let zsh = if self.format == Format::Deb { "vendor-completions" } else { "site-functions" };
        for &name in PROGRAMS {
            shell.copy_file_to_dir(name, root.join("usr/bin"))?;
            for (script, place) in [
                (format!("{name}.bash"), format!("bash-completion/completions/{name}")),
                (format!("_{name}"), format!("zsh/{zsh}/_{name}")),
                (format!("{name}.fish"), format!("fish/vendor_completions.d/{name}.fish")),
            ] {
                shell.copy_file(Path::new("completions").join(script), share.join(place))?;
            }
        }
        for (language, folder) in self.man_folders()? {
            for &name in PROGRAMS {
                let page = Path::new("man").join(&language).join(format!("{name}.{MAN_SECTION}"));
                shell.copy_file_to_dir(page, root.join(&folder))?;
            }
        }
        cmd!("gzip -9 --no-name --recursive {share}/man").run()?;
        let is_document = |file: &PathBuf| {
            file.starts_with("docs")
                || file.extension().is_some_and(|extension| extension == "md")
                || file.to_string_lossy().starts_with("LICENSE")
                || file == assets::NOTICES
        };
        for file in tools::files_under(files)?.into_iter().filter(is_document) {
            shell.copy_file(&file, share.join("doc").join(PACKAGE).join(&file))?;
        }
        Ok(())
    }

    /// Each language's folder under an archive's `man`, with the folder that its pages go to.
    fn man_folders(self) -> Result<Vec<(String, String)>> {
        // rpm cannot move another package's page aside, as the .deb's scripts do. But translations
        // of other packages' pages are in `de`, and man looks in `de.UTF-8` first.
        let encoding = if self.format == Format::Rpm { ".UTF-8" } else { "" };
        let mut folders = vec![(String::new(), format!("usr/share/man/man{MAN_SECTION}"))];
        for language in project::translations()? {
            let folder = format!("usr/share/man/{language}{encoding}/man{MAN_SECTION}");
            folders.push((language, folder));
        }
        Ok(folders)
    }

    fn build_deb(self, root: &Path, package: &Path, epoch: &str) -> Result<()> {
        let changelog = format!("usr/share/doc/{PACKAGE}/changelog.Debian");
        for (template, place) in [
            ("changelog", changelog.as_str()),
            ("copyright", &format!("usr/share/doc/{PACKAGE}/copyright")),
            ("lintian-overrides", &format!("usr/share/lintian/overrides/{PACKAGE}")),
            ("control", "DEBIAN/control"),
        ] {
            tools::write(root.join(place), self.fill(template, root)?)?;
        }
        cmd!("gzip -9 --no-name {root}/{changelog}").run()?;
        if let Some(shared) = project::SHARED_MAN_PAGE {
            self.add_diversions(root, shared)?;
        }
        cmd!("chmod -R u=rwX,go=rX {root}").run()?;
        // Debian 11 and older cannot read zstd, which Ubuntu's dpkg-deb would choose.
        let build = DPKG_DEB.command()?.args(["--root-owner-group", "-Zgzip", "--build"]);
        Ok(build.args([root, package]).env("SOURCE_DATE_EPOCH", epoch).run()?)
    }

    /// Writes the scripts that move another package's page of the same name aside, and back.
    fn add_diversions(self, root: &Path, (program, suffix): (&str, &str)) -> Result<()> {
        let page = |(_, folder)| format!("/{folder}/{program}.{MAN_SECTION}");
        let pages = self.man_folders()?.into_iter().map(page).collect::<Vec<_>>().join(" ");
        let values = [("@PACKAGE@", PACKAGE), ("@PAGES@", &pages), ("@SUFFIX@", suffix)];
        for name in ["preinst", "postrm"] {
            let script = root.join("DEBIAN").join(name);
            tools::write(&script, fill_template(name, &values)?)?;
            cmd!("chmod +x {script}").run()?;
        }
        Ok(())
    }

    fn build_rpm(self, root: &Path, package: &Path, epoch: &str) -> Result<()> {
        let (rpmbuild, work) = (RPMBUILD.path()?, root.with_file_name("rpm"));
        let (spec, architecture) = (work.join("package.spec"), self.architecture()?);
        tools::write(&spec, self.fill("package.spec", root)?)?;
        cmd!("chmod -R u=rwX,go=rX {root}").run()?;
        cmd!("{rpmbuild} -bb --target {architecture}-linux {spec}")
            .args(["--define", &format!("_topdir {}", work.display())])
            .args(["--define", "_rpmfilename package.rpm"])
            .env("SOURCE_DATE_EPOCH", epoch)
            .env("HOME", &work)
            .run()?;
        Ok(tools::shell().copy_file(work.join("RPMS/package.rpm"), package)?)
    }

    fn fill(self, template: &str, root: &Path) -> Result<String> {
        let manifest = Metadata::read(tools::root())?;
        let (author, owner) = (&manifest.author, manifest.owner());
        let conflicts = project::RPM_CONFLICTS.iter().map(|other| format!("Conflicts: {other}"));
        let sizes = tools::files_under(root)?.into_iter().map(|file| fs::metadata(root.join(file)));
        let kibibytes: u64 = sizes.flatten().map(|file| file.len().div_ceil(1024)).sum();
        let values = [
            ("@PACKAGE@", PACKAGE),
            // Both formats put 1.0.0~beta before 1.0.0, as SemVer puts 1.0.0-beta.
            ("@VERSION@", &self.version.replace('-', "~")),
            ("@ARCHITECTURE@", self.architecture()?),
            ("@DESCRIPTION@", &manifest.description),
            ("@HOMEPAGE@", &manifest.repository),
            ("@MAINTAINER@", &format!("{author} <{owner}@users.noreply.github.com>")),
            ("@DATE@", &release_date("--rfc-email")?),
            ("@SIZE@", &kibibytes.to_string()),
            ("@LICENSE@", &manifest.license),
            ("@COPYRIGHT@", project::COPYRIGHT),
            ("@SECTION@", project::DEBIAN_SECTION),
            ("@LONG_DESCRIPTION@", project::LONG_DESCRIPTION),
            ("@INDENTED_DESCRIPTION@", &project::LONG_DESCRIPTION.replace('\n', "\n ")),
            ("@OVERRIDES@", project::LINTIAN_OVERRIDES),
            ("@CONFLICTS@", &conflicts.collect::<Vec<_>>().join("\n")),
            ("@ROOT@", &root.to_string_lossy()),
        ];
        fill_template(template, &values)
    }
}

/// A file of xtask/packaging, with a value in the place of each `@NAME@`.
pub fn fill_template(name: &str, values: &[(&str, &str)]) -> Result<String> {
    let text = tools::read(Path::new(TEMPLATES).join(name))?;
    Ok(values.iter().fold(text, |text, (name, value)| text.replace(name, value)))
}

fn release_date(format: &str) -> Result<String> {
    let date = metadata::release_date(tools::root(), &Metadata::read(tools::root())?.version)?;
    Ok(cmd!("date --utc --date {date} {format}").read()?)
}
