/**
 * The WebSocket to the host that served the page.
 */
@NullMarked
package shadeverse.web.socket;

import org.jspecify.annotations.NullMarked;
