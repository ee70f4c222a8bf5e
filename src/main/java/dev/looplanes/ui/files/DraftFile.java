package dev.looplanes.ui.files;

/**
 * The unsaved text of a file other than the entry.
 *
 * @param name its path from the entry's folder
 * @param fileDigest of the real file when it was last read or written; empty if there is none
 */
public record DraftFile(String name, String text, String fileDigest) {}
