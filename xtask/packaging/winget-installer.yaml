# yaml-language-server: $schema=https://aka.ms/winget-manifest.installer.1.12.0.schema.json

PackageIdentifier: "@IDENTIFIER@"
PackageVersion: "@VERSION@"
MinimumOSVersion: 10.0.0.0
InstallerType: zip
NestedInstallerType: portable
NestedInstallerFiles:
@FILES@
ReleaseDate: @DATE@
Installers:
  - Architecture: x64
    InstallerUrl: @URL@
    InstallerSha256: "@CHECKSUM@"
ManifestType: installer
ManifestVersion: 1.12.0
