# yaml-language-server: $schema=https://aka.ms/winget-manifest.defaultLocale.1.12.0.schema.json

PackageIdentifier: "@IDENTIFIER@"
PackageVersion: "@VERSION@"
PackageLocale: en-US
Publisher: "@PUBLISHER@"
PackageName: @PACKAGE@
PackageUrl: @HOMEPAGE@
License: @LICENSE@
ShortDescription: "@DESCRIPTION@"
Moniker: @PACKAGE@
ReleaseNotesUrl: @HOMEPAGE@/releases/tag/v@VERSION@
ManifestType: defaultLocale
ManifestVersion: 1.12.0
