# Makes $runtime: a trimmed Java with the app inside it. Sourced by packaging/build.
#
# The app is linked in as a module because a class archive is void once the date of a jar
# changes, as it does in a copy or an .msi. One made from the runtime's own modules is not.

readonly JVM_OPTIONS="-XX:+UseSerialGC -Xms64m -Xmx512m -XX:-UsePerfData --enable-native-access=dev.looplanes -Dsun.misc.unsafe.memory.access=allow"

link_runtime() {
  local module=$work/module
  mkdir "$module"
  (cd "$module" && "${jdk}jar" --extract --file ../../looplanes.jar)
  rm -r "$module/META-INF"
  "${jdk}javac" -d "$module" --patch-module "dev.looplanes=$module" packaging/runtime/*.java

  # Not compressed: that saves 40 MB of disk, but adds 20 MB to the download.
  "${jdk}jlink" --output "$runtime" --module-path "$module" \
    --add-modules dev.looplanes,jdk.accessibility,jdk.localedata,jdk.zipfs \
    --include-locales en,vi --strip-java-debug-attributes --no-header-files --no-man-pages \
    --add-options " $JVM_OPTIONS"

  # Never used. Sound, splash screens and AWT's own windows would each add dependencies.
  rm -f "$runtime"/bin/keytool* "$runtime"/lib/lib{jsound,splashscreen,jawt,awt_xawt}.so

  # JavaFX looks here first, and otherwise unpacks its libraries into the user's home.
  mkdir -p "$runtime/$NATIVE_FOLDER"
  cp "$module"/*."$NATIVE_EXTENSION" "$runtime/$NATIVE_FOLDER/"

  local legal=$runtime/legal/dev.looplanes
  mkdir -p "$legal/fonts"
  cp -R "$module/dev/looplanes/licences" "$legal/"
  cp "$module/dev/looplanes/fonts/LICENSE.txt" "$legal/fonts/"
}

archive_classes() {
  local home=$PWD/$work/home
  XDG_STATE_HOME=$home LOCALAPPDATA=$home rehearse "$runtime/bin/java" -Duser.home="$home" \
    -XX:DumpLoadedClassList="$work/classes.txt" \
    --module dev.looplanes/dev.looplanes.cli.Rehearsal examples/14-tour.js "$work/tour.png"
  # Java 24 and later can also link the classes beforehand; earlier ones ignore that option.
  "$runtime/bin/java" -Xshare:dump -XX:SharedClassListFile="$work/classes.txt" \
    -XX:+IgnoreUnrecognizedVMOptions -XX:+AOTClassLinking --module "$MAIN" >"$work/archive.log" ||
    fail "the classes could not be archived; see $work/archive.log"
}
