# The macOS bundle and the .dmg. Sourced by packaging/build. Untested.

readonly NATIVE_FOLDER=lib NATIVE_EXTENSION=dylib

check_tools() {
  need codesign "Xcode's command line tools"
}

rehearse() {
  "$@"
}

# jpackage refuses a bundle whose version begins with 0, so 0.1.0 is given as 1.0.
bundle_version() {
  echo "${version#0.}"
}

make_image() {
  jpackage_image Looplanes --app-version "$(bundle_version)" --icon icons/looplanes.icns \
    --mac-package-identifier dev.looplanes --mac-app-category education
}

make_installer() {
  "${jdk}jpackage" --type dmg --dest "$work" --app-image "$dist/Looplanes.app" \
    --name Looplanes --app-version "$(bundle_version)" --icon icons/looplanes.icns
  mv "$work"/Looplanes-*.dmg "$dist/Looplanes-$version-$(uname -m).dmg"
}
