/** The serve command: the web server, its log, and the links that it prints and opens. */
@NullMarked
package shadeverse.host.serve;

import org.jspecify.annotations.NullMarked;
