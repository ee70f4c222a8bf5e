# The Windows image and the .msi, from Git Bash. Sourced by packaging/build. Untested.

readonly NATIVE_FOLDER=bin/javafx NATIVE_EXTENSION=dll

check_tools() {
  [[ $type == app-image ]] || need candle "WiX 3"
}

rehearse() {
  "$@"
}

make_image() {
  jpackage_image Looplanes --app-version "$version" --icon icons/looplanes.ico \
    --add-launcher looplanes-cli=packaging/windows/console.properties
}

# The UUID must never change: it is how a new release finds the one that it replaces.
# The default folder, %LOCALAPPDATA%\Looplanes, holds the user's drafts, and an uninstall or an
# upgrade deletes the whole folder that it installed into.
make_installer() {
  "${jdk}jpackage" --type msi --dest "$dist" --app-image "$dist/Looplanes" \
    --name Looplanes --vendor Looplanes --app-version "$version" \
    --resource-dir packaging/windows --win-per-user-install --win-menu --win-menu-group Looplanes \
    --install-dir 'Programs\Looplanes' \
    --win-upgrade-uuid 29d97ca0-4acd-4b85-9c3e-18d10bf57d26
}
