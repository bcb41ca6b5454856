package shadeverse.game.talk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import java.util.List;
import java.util.Scanner;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import shadeverse.net.input.Controls;
import shadeverse.net.room.Room;
import shadeverse.sim.Ticks;
import shadeverse.sim.content.Content;
import shadeverse.sim.dialogue.Dialogue;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Battlefield;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;
import shadeverse.view.Shot;

/** Both heroes in the shipped realm, played through the real controls in front of some audiences. */
final class Outing {
    static final Content CONTENT =
            Content.load(path -> new Scanner(Content.class.getResourceAsStream("/" + path), UTF_8)
                    .useDelimiter("\\A")
                    .next());
    static final Dialogue DIALOGUE = CONTENT.dialogue();
    static final Realm REALM = Realm.generate(Realm.SEED);

    private static final World WORLD = REALM.world();
    private static final int TICKS_A_FRAME = 3;

    final Room room;
    final Shot shot = new Shot();

    private final Controls controls = new Controls(CONTENT.tuning().input());
    private final List<Audience> audiences;
    private float heading;

    private Outing(Place place, Battlefield field, List<Audience> audiences) {
        this.audiences = audiences;
        room = new Room(CONTENT, WORLD, field);
        room.accompany(room.join(place), place);
        heading = place.heading();
        shot.combat = room.combat();
        shot.frameSeconds = TICKS_A_FRAME * Ticks.SECONDS;
        shot.hour = 17.5f;
    }

    static Outing peaceful(Place place, List<Audience> audiences) {
        return new Outing(place, Battlefield.peaceful(), audiences);
    }

    static Outing amongRobots(Place place, List<Audience> audiences) {
        return new Outing(place, REALM.battlefield(), audiences);
    }

    static Place place(String name) {
        return REALM.places().stream()
                .filter(place -> place.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static Place at(float x, float y, float z) {
        return new Place("", x, y, z, 270, 0);
    }

    HeroState hero() {
        return room.current(shot.player);
    }

    Robot robot(String kind) {
        return Stream.of(room.combat().fray.robots)
                .filter(robot -> robot.kind.name().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    Outing sky(float hour, Outlook outlook) {
        shot.hour = hour;
        outlook.into(shot.weather);
        return this;
    }

    /** Swaps, if it takes that to play this hero. */
    Outing as(int hero) {
        frame();
        shot.player = shot.player == hero ? hero : room.swap(shot.player);
        return this;
    }

    Outing moveTo(Place place) {
        hero().position.set(place.x(), place.y(), place.z());
        hero().velocity.setZero();
        return this;
    }

    Outing forward(float stick) {
        controls.stick(0, stick, millis());
        return this;
    }

    Outing turn(float degrees) {
        heading += degrees;
        return this;
    }

    Outing face(Vector3 point) {
        heading = new Vector2(hero().position.z - point.z, point.x - hero().position.x).angleDeg();
        return this;
    }

    Outing hold(Button button, float seconds) {
        controls.press(button, millis());
        play(seconds);
        controls.release(button, millis());
        return frame();
    }

    Outing tap(Button button) {
        return hold(button, shot.frameSeconds);
    }

    Outing play(float seconds) {
        for (int i = 0; i < Math.round(seconds / shot.frameSeconds); i++) {
            frame();
        }
        return this;
    }

    /** Repeats an act, for at most three minutes. */
    Outing until(BooleanSupplier done, Runnable act) {
        for (int first = room.tick(); !done.getAsBoolean(); act.run()) {
            assertThat(room.tick() - first)
                    .as("ticks, with the hero at %s", hero().position)
                    .isLessThan(Ticks.of(180));
        }
        return this;
    }

    Outing frame() {
        for (int i = 0; i < TICKS_A_FRAME; i++) {
            controls.aim(heading, 0);
            room.submit(shot.player, controls.command(millis() + Ticks.MILLIS, room.tick()));
            room.step();
        }
        shot.events.clear();
        shot.events.addAll(room.events());
        room.clearEvents();
        shot.worldSeconds = millis() / 1000;
        audiences.forEach(audience -> audience.watch(shot));
        return this;
    }

    private double millis() {
        return room.tick() * Ticks.MILLIS;
    }
}
