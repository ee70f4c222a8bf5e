/**
 * A run as one HTML file that replays a recording of the scene, and a course as a site of those.
 */
@NullMarked
package dev.looplanes.export.page;

import org.jspecify.annotations.NullMarked;
