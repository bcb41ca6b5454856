/** The built game, as the packer left it inside the jar. The server and the exporter both read it from here. */
@NullMarked
package shadeverse.host.pages;

import org.jspecify.annotations.NullMarked;
