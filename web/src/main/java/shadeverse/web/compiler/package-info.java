/**
 * Runs inside TeaVM while it compiles the page, and is no part of the download. TeaVM finds it through META-
 * INF/services.
 */
@NullMarked
package shadeverse.web.compiler;

import org.jspecify.annotations.NullMarked;
