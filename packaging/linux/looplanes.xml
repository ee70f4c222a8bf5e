<?xml version="1.0" encoding="UTF-8"?>
<!--
  An app that claims JavaScript's own type outranks a text editor, and so becomes the default.
  Looplanes claims a parent of that type instead, one that ranks after plain text.
  No file has the parent type itself.
-->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-looplanes-program">
    <comment>Program that Looplanes can show</comment>
  </mime-type>
  <!-- Releases of shared-mime-info differ on which of these two names is the alias. -->
  <mime-type type="application/javascript">
    <sub-class-of type="text/plain"/>
    <sub-class-of type="application/x-looplanes-program"/>
    <glob pattern="*.cjs"/>
  </mime-type>
  <mime-type type="text/javascript">
    <sub-class-of type="text/plain"/>
    <sub-class-of type="application/x-looplanes-program"/>
  </mime-type>
</mime-info>
