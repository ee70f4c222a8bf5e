package dev.looplanes.lessons;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Fields that belong together: those of a lesson, of a choice or of a stop. */
record FieldGroup(List<Field> fields) {
  /**
   * Each group is a head with its translations, and the members that follow it.
   *
   * @param stray told of a member that has no head, or that its group has already
   */
  static List<FieldGroup> allIn(
      List<Field> fields, Set<String> heads, Set<String> members, Consumer<Field> stray) {
    List<FieldGroup> groups = new ArrayList<>();
    for (Field field : fields) {
      FieldGroup open = groups.isEmpty() ? null : groups.get(groups.size() - 1);
      boolean fits =
          open != null
              && open.fields.stream().noneMatch(other -> other.fullName().equals(field.fullName()));
      if (heads.contains(field.name())) {
        if (open != null
            && fits
            && !field.language().isEmpty()
            && open.head().name().equals(field.name())) {
          open.fields.add(field);
        } else {
          groups.add(new FieldGroup(new ArrayList<>(List.of(field))));
        }
      } else if (members.contains(field.name())) {
        if (open != null && fits) {
          open.fields.add(field);
        } else {
          stray.accept(field);
        }
      }
    }
    return groups;
  }

  Field head() {
    return fields.get(0);
  }

  List<Field> all(String name) {
    return fields.stream().filter(field -> field.name().equals(name)).toList();
  }

  Optional<Field> field(String name) {
    return all(name).stream().findFirst();
  }

  Prose prose(String name) {
    return new Prose(
        all(name).stream()
            .filter(field -> !field.lines().stream().allMatch(String::isBlank))
            .collect(
                Collectors.toMap(
                    Field::language,
                    field -> Normalizer.normalize(field.prose(), Normalizer.Form.NFC))));
  }
}
