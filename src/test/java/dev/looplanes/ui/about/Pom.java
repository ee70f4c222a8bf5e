package dev.looplanes.ui.about;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Reads a POM, and follows it to the jars that Maven puts into the product. */
record Pom(Document xml) {
  static Pom of(Path file) throws Exception {
    return new Pom(DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile()));
  }

  String version() throws Exception {
    return text(xml, "/project/version");
  }

  /** By {@code group:artifact}, however indirect. Each has its POM beside it in the repository. */
  Map<String, List<Path>> shippedJars() throws Exception {
    String shipped =
        "/project/dependencies/dependency[not(scope='test' or scope='provided' or optional='true')]";
    NodeList found =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(shipped, xml, XPathConstants.NODESET);
    Map<String, List<Path>> all = new TreeMap<>();
    for (int i = 0; i < found.getLength(); i++) {
      String group = text(found.item(i), "groupId");
      String artifact = text(found.item(i), "artifactId");
      List<Path> jars = onClassPath(Path.of(group.replace('.', '/'), artifact));
      all.put(group + ":" + artifact, jars);
      // JavaFX's empty jars depend on their own namesakes for the platform.
      if (!jars.isEmpty() && !artifact.equals(text(xml, "/project/artifactId"))) {
        Path folder = jars.get(0).getParent();
        all.putAll(
            of(folder.resolve(artifact + "-" + folder.getFileName() + ".pom")).shippedJars());
      }
    }
    return all;
  }

  private static List<Path> onClassPath(Path artifactFolder) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getProperty("java.class.path"))
        .map(Path::of)
        .filter(jar -> jar.resolve("../..").normalize().endsWith(artifactFolder))
        .toList();
  }

  private static String text(Node within, String path) throws Exception {
    return XPathFactory.newInstance().newXPath().evaluate(path, within);
  }
}
