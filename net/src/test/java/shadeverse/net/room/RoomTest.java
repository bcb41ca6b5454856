package shadeverse.net.room;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.net.Playground.CONTENT;
import static shadeverse.net.Playground.plain;

import org.junit.jupiter.api.Test;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.SwingAssist;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.world.Place;

class RoomTest {
    private static final int JUMP = Button.JUMP.bit();
    private static final Command RUN_EAST_AND_JUMP =
            new PlayerCommand(0, 0, Command.FULL_STICK, 0, 0, 0, JUMP, JUMP, 0, 0, SwingAssist.NORMAL);

    private final Room room = new Room(CONTENT, plain(), Battlefield.peaceful());
    private final int idler = room.join(new Place("here", 0, 0, 0, 0, 0));
    private final int jumper = room.join(new Place("there", 0, 0, 9, 0, 0));

    @Test
    void eachHeroFollowsItsOwnCommandsAndSignsItsEvents() {
        room.step();
        room.submit(jumper, RUN_EAST_AND_JUMP);
        room.step();
        assertThat(room.current(idler).velocity.isZero()).isTrue();
        assertThat(room.previous(jumper).velocity.y).isZero();
        assertThat(room.current(jumper).velocity.y).isPositive();
        assertThat(room.events()).singleElement().matches(event -> event.source() == jumper && event.tick() == 2);
    }

    @Test
    void aLateCommandKeepsTheStickAndRepeatsNoPress() {
        room.submit(jumper, RUN_EAST_AND_JUMP);
        for (int tick = 0; tick < 20; tick++) {
            room.step();
        }
        assertThat(room.current(jumper).velocity.x).isGreaterThan(10);
        assertThat(room.events()).extracting(Event::kind).containsExactly(Event.Kind.JUMP);
    }
}
