# The Linux image and the .deb. Sourced by packaging/build.

readonly NATIVE_FOLDER=lib NATIVE_EXTENSION=so

check_tools() {
  need xvfb-run "xvfb and xauth"
  [[ $type == app-image ]] || need dpkg-shlibdeps dpkg-dev
}

rehearse() {
  xvfb-run --auto-servernum --server-args "-screen 0 1366x768x24" "$@"
}

# Not by jpackage, whose launcher asks dpkg who owns it at every start: a quarter of a second.
make_image() {
  local image=$dist/looplanes
  rm -rf "$image"
  install -D packaging/linux/looplanes -t "$image/bin"
  install -D -m 644 icons/looplanes.png -t "$image/lib"
  cp -R "$runtime" "$image/lib/"
}

# jpackage's own .deb has scripts that fail where there is no desktop. This one has only files,
# and dpkg's triggers refresh the menus.
make_installer() {
  local root=$work/deb
  local icons=$root/usr/share/icons/hicolor
  mkdir -p "$root"/{DEBIAN,usr/bin,usr/lib}
  cp -R "$dist/looplanes" "$root/usr/lib/"
  ln -s ../lib/looplanes/bin/looplanes "$root/usr/bin/looplanes"
  install -D packaging/linux/looplanes.desktop -t "$root/usr/share/applications"
  install -D packaging/linux/looplanes.xml -t "$root/usr/share/mime/packages"
  install -D packaging/linux/copyright -t "$root/usr/share/doc/looplanes"
  install -D icons/looplanes.svg -t "$icons/scalable/apps"
  install -D src/main/resources/dev/looplanes/ui/about/icon-48.png "$icons/48x48/apps/looplanes.png"
  find "$root/usr/share" -type f -exec chmod 644 {} +

  local depends
  depends=$(linked_packages) || fail "the dependencies were not found; see $work/depends.log"
  cat >"$root/DEBIAN/control" <<CONTROL
Package: looplanes
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: Looplanes
Section: education
Priority: optional
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: $depends, fontconfig
Description: shows how the Node.js event loop runs a program
 Type JavaScript and watch each callback cross the call stack, the queues and
 the phases of the loop. It needs neither Java nor Node.js.
CONTROL
  chmod -R u+w,go=rX "$root"
  dpkg-deb -Zxz --root-owner-group --build "$root" "$dist" >/dev/null
}

# They depend on the JDK: Debian's links to more of the system than Temurin's does.
linked_packages() (
  cd "$work"
  mkdir debian
  touch debian/control
  lib=deb/usr/lib/looplanes/lib/runtime/lib
  dpkg-shlibdeps -O --ignore-missing-info -l"$lib" -l"$lib/server" \
    "$lib"/*.so "$lib"/server/*.so 2>depends.log | sed 's/^shlibs:Depends=//'
)
