# The programs are finished, so rpmbuild must not strip or change them.
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
# Old versions of rpm can read gzip.
%global _binary_payload w6.gzdio
# These make a second build give the same file.
%global _buildhost localhost
%global use_source_date_epoch_as_buildtime 1
%global clamp_mtime_to_source_date_epoch 1

Name: @PACKAGE@
Version: @VERSION@
Release: 1
Summary: @DESCRIPTION@
License: @LICENSE@
URL: @HOMEPAGE@
Packager: @MAINTAINER@
AutoReqProv: no
@CONFLICTS@

%description
@LONG_DESCRIPTION@

%install
cp -R '@ROOT@/usr' '%{buildroot}'
cd '%{buildroot}'
find usr -type f -not -path 'usr/share/doc/*' -printf '/%%p\n' >'%{_topdir}/files'

%files -f %{_topdir}/files
%doc /usr/share/doc/@PACKAGE@
