/**
 * What playing together shows: its menus, the chat, and the tags and markers over the picture.
 */
@NullMarked
package shadeverse.game.party.page;

import org.jspecify.annotations.NullMarked;
