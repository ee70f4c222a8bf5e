package dev.looplanes.ui.stage;

import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.stage.Element;
import dev.looplanes.ui.common.FxFonts;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;

/** One element of the scene as a control, which can be clicked and has an accessible name. */
final class ElementView extends Region {
  private final ShapeNodes shapes;
  private Element element;

  ElementView(Element element, FxFonts fonts) {
    this.element = element;
    this.shapes = new ShapeNodes(getChildren(), fonts);
    setManaged(false);
    setAccessibleRole(AccessibleRole.TEXT);
    show(element);
  }

  Element element() {
    return element;
  }

  void show(Element shown) {
    element = shown;
    moveTo(shown.place());
    shapes.show(shown.shapes());
    Element.Subject subject = shown.subject();
    setMouseTransparent(subject instanceof Element.Scenery || subject instanceof Element.Remark);
    if (subject instanceof Element.OfChip chip) {
      describe(chip.description(), "chip", "on-" + chip.zone().id());
    } else if (subject instanceof Element.OfZone zone) {
      setId("lane-" + zone.zone().id());
      describe(zone.description(), "zone");
    } else if (subject instanceof Element.Overflow overflow) {
      describe(overflow.description(), "more", "on-" + overflow.zone().id());
    } else if (subject instanceof Element.Remark caption) {
      describe(caption.description(), shown.id());
    } else {
      describe("", "scenery");
    }
  }

  void moveTo(Rect place) {
    resizeRelocate(place.left(), place.top(), place.width(), place.height());
  }

  private void describe(String description, String... classes) {
    setAccessibleText(description);
    if (!getStyleClass().equals(List.of(classes))) {
      getStyleClass().setAll(classes);
    }
  }
}
