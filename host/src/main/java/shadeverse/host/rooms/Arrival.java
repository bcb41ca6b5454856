package shadeverse.host.rooms;

import org.jspecify.annotations.Nullable;
import shadeverse.net.lobby.Looks;
import shadeverse.net.save.Save;
import shadeverse.sim.world.Place;

/**
 * A player who has been let in and wants a seat.
 *
 * @param welcome the text to send him once he has one
 */
public record Arrival(
        String player, Looks looks, Save save, @Nullable Place place, String welcome, Line line) {}
