package dev.looplanes.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Streams a looping GIF. It holds back one frame, until it knows for how long that is shown. */
final class GifWriter implements AutoCloseable {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  /** What is laid over the picture so far. All of a film's have one colour model. */
  record Patch(int left, int top, BufferedImage pixels) {}

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ImageOutputStream stream;
  private @Nullable Patch held;
  private int heldTicks;
  private boolean isFirst = true;

  GifWriter(OutputStream out) throws IOException {
    stream = new MemoryCacheImageOutputStream(out);
    writer.setOutput(stream);
    writer.prepareWriteSequence(null);
  }

  /** With no patch, the frame before stays for longer. A tick is a hundredth of a second. */
  void add(@Nullable Patch patch, int ticks) throws IOException {
    if (patch != null) {
      writeHeld();
      held = patch;
    }
    heldTicks += ticks;
  }

  void finish() throws IOException {
    writeHeld();
    writer.endWriteSequence();
    stream.flush();
  }

  private void writeHeld() throws IOException {
    if (held == null) {
      return;
    }
    writer.writeToSequence(new IIOImage(held.pixels, null, describe(held)), null);
    // The stream keeps all that has not been flushed.
    stream.flush();
    held = null;
    heldTicks = 0;
    isFirst = false;
  }

  private IIOMetadata describe(Patch patch) throws IOException {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    root.appendChild(
        node(
            "ImageDescriptor",
            Map.of(
                "imageLeftPosition",
                patch.left,
                "imageTopPosition",
                patch.top,
                "imageWidth",
                patch.pixels.getWidth(),
                "imageHeight",
                patch.pixels.getHeight(),
                "interlaceFlag",
                "FALSE")));
    root.appendChild(
        node(
            "GraphicControlExtension",
            Map.of(
                "disposalMethod",
                "doNotDispose",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                isFirst ? "FALSE" : "TRUE",
                "delayTime",
                Math.min(heldTicks, 0xffff),
                "transparentColorIndex",
                ColourTable.TRANSPARENT)));
    if (isFirst) {
      IIOMetadataNode loop =
          node(
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
      // Sub-block 1 is the number of loops, and none means for ever.
      loop.setUserObject(new byte[] {1, 0, 0});
      root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
    }
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch.pixels), null);
    metadata.mergeTree(FORMAT, root);
    return metadata;
  }

  private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    return node;
  }

  /** Leaves open the stream that it was given. */
  @Override
  public void close() throws IOException {
    writer.dispose();
    stream.close();
  }
}
