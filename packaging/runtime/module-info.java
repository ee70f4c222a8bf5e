/** The whole shaded jar as one module, so that jlink can put it inside the runtime. */
open module dev.looplanes {
  requires java.desktop;
  requires java.logging;
  requires java.xml;
  requires jdk.unsupported;
}
