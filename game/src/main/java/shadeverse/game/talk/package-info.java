/** The heroes' talk on the page: captions, and the clips that go with them. */
@NullMarked
package shadeverse.game.talk;

import org.jspecify.annotations.NullMarked;
