package shadeverse.game.film.cuts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import shadeverse.art.score.Theme;
import shadeverse.game.film.script.Cue;
import shadeverse.game.film.script.Director;
import shadeverse.game.film.script.Film;
import shadeverse.game.film.script.Scene;
import shadeverse.game.film.script.Studio;
import shadeverse.sim.city.StreetGrid;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Fray;
import shadeverse.sim.world.Solid;
import shadeverse.view.camera.Camera;

/** Plays both trailers through with no picture. A retuning of the game that spoils a shot fails here, by its title. */
class CutsTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);
    private static final Content CONTENT =
            Content.load(path -> new Scanner(Content.class.getResourceAsStream("/" + path), UTF_8)
                    .useDelimiter("\\A")
                    .next());
    private static final Studio STUDIO = new Studio(CONTENT, REALM);

    @ParameterizedTest
    @EnumSource
    void theCameraIsNeverInsideASolidOrUnderTheGround(Cut cut) {
        Set<String> spoilt = new TreeSet<>();
        play(cut, (scene, director) -> {
            Vector3 eye = director.shot.camera.eye;
            boolean buried = eye.y < REALM.terrain().height(eye.x, eye.z) && !StreetGrid.ISLAND.contains(eye.x, eye.z);
            if (buried || REALM.solids().stream().anyMatch(solid -> holds(solid, eye))) {
                spoilt.add(scene.title);
            }
        });

        assertThat(spoilt).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theSubjectIsAlwaysInFrame(Cut cut) {
        Set<String> spoilt = new TreeSet<>();
        play(cut, (scene, director) -> {
            Camera camera = director.shot.camera;
            Vector3 subject = director.subject(new Vector3());
            boolean ahead = subject.cpy().sub(camera.eye).dot(camera.forward) > Camera.NEAR;
            subject.prj(camera.viewProjection);
            if (!ahead || Math.abs(subject.x) > 1 || Math.abs(subject.y) > 1) {
                spoilt.add(scene.title);
            }
        });

        assertThat(spoilt).isEmpty();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            TEASER   | The ledge          | DIVE DIVE
            TEASER   | Down the avenue    | WEB_RELEASE WEB_RELEASE
            TEASER   | The plunge         | SPLASH
            TEASER   | The falls          | BREACH
            TEASER   | Boots first        | HIT
            TEASER   | Jab, cross, hook   | HIT HIT HIT
            TEASER   | Up, and down       | HIT HIT
            TEASER   | Web Shock          | SNARE SHOCK KNOCK_OUT
            TEASER   | Slam               | SLAM HIT HIT HIT
            TEASER   | Under the beam     | JUMP JUMP
            TEASER   | The last kick      | GUARD_BROKEN
            MIDNIGHT | The waterfall      | BREACH
            MIDNIGHT | The wet avenue     | WEB_RELEASE WEB_ATTACH
            MIDNIGHT | Dropping in        | SLAM HIT HIT HIT
            MIDNIGHT | One, two           | HIT HIT
            MIDNIGHT | Her turn           | HIT
            MIDNIGHT | Boots in the rain  | HIT
            MIDNIGHT | The Warden         | BOLT JUMP
            MIDNIGHT | Up in the air      | HIT
            MIDNIGHT | The spike          | CRASH KNOCK_OUT
            MIDNIGHT | All five           | SHOCK SHOCK SHOCK SHOCK SHOCK
            MIDNIGHT | Quake              | JUMP STOMP
            MIDNIGHT | Both together      | BLAST GUARD_BROKEN BLAST
            MIDNIGHT | He takes wing      | BOLT BOLT BOLT
            MIDNIGHT | The last word      | GUARD_BROKEN HIT HIT
            """)
    void theBlowsThatAShotIsAboutLand(Cut cut, String title, String kinds) {
        List<String> seen = new ArrayList<>();
        Director director = new Director(cut.film(), STUDIO);
        Scene scene = named(director.film, title);
        for (int frame = 0; frame < 24 * scene.seconds; frame++) {
            director.show(scene.start + frame / 24.0, false);
            director.shot.events.forEach(event -> seen.add(event.kind().name()));
        }

        assertThat(seen).containsSubsequence(kinds.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TEASER   | Down the avenue, Over the park, The bridge, The sea stacks, The Grand Canal
            MIDNIGHT | The morning rush, Every wave, Little strings, Through the rain, The wheel, Into the neon
            MIDNIGHT | Next street, One long swing, Along the quay
            """)
    void halfWayThroughASwingingShotItsHeroIsOnAWeb(Cut cut, String titles) {
        Director director = new Director(cut.film(), STUDIO);
        for (String title : titles.split(", ", -1)) {
            Scene scene = named(director.film, title);
            director.show(scene.start + scene.seconds / 2, false);
            Fray fray = Objects.requireNonNull(director.shot.combat).fray;
            assertThat(fray.nearestHero(director.subject(new Vector3())).stance)
                    .as(title)
                    .isEqualTo(Stance.SWING);
        }
    }

    @ParameterizedTest
    @EnumSource
    void noHeroIsEverHurt(Cut cut) {
        Set<String> spoilt = new TreeSet<>();
        play(cut, (scene, director) -> {
            if (director.shot.events.stream().anyMatch(event -> event.kind() == Event.Kind.HURT)) {
                spoilt.add(scene.title);
            }
        });

        assertThat(spoilt).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void eachLineIsOverBeforeTheNextOrTheEnd(Cut cut) {
        Film film = cut.film();
        double quietAt = 0;
        for (Cue cue : film.cues()) {
            if (cue instanceof Cue.Speech speech) {
                assertThat(cue.at()).as(speech.line()).isGreaterThan(quietAt);
                quietAt = cue.at() + CONTENT.dialogue().line(speech.line()).seconds();
            }
        }

        assertThat(quietAt).isBetween(1.0, film.seconds());
    }

    @ParameterizedTest
    @EnumSource
    void everyCutFallsOnABarOfTheThemeThatIsPlaying(Cut cut) {
        Film film = cut.film();
        for (Scene scene : film.scenes()) {
            Cue.Score playing = new Cue.Score(scene.start, Theme.SILENCE);
            for (Cue cue : film.cues()) {
                playing = cue instanceof Cue.Score score && cue.at() < scene.start ? score : playing;
            }
            // The long trailer's calm is cut on the half bar.
            double bar = playing.theme().barSeconds() / (playing.theme().barSeconds() > 2.5 ? 2 : 1);
            if (playing.theme() != Theme.SILENCE) {
                assertThat((scene.start - playing.at()) % bar).as(scene.title).isZero();
            }
        }
    }

    @Test
    void aSlowMachineSeesTheSameFilm() {
        Director smooth = new Director(Cut.TEASER.film(), STUDIO);
        Director choppy = new Director(Cut.TEASER.film(), new Studio(CONTENT, REALM));
        for (int frame = 0; frame < 60 * smooth.film.seconds(); frame++) {
            smooth.show(frame / 60.0, true);
            if (frame % 17 == 0) {
                String title = choppy.show(frame / 60.0, true).title;
                assertThat(choppy.shot.camera.viewProjection.val)
                        .as(title)
                        .isEqualTo(smooth.shot.camera.viewProjection.val);
            }
        }
    }

    @Test
    void reducedMotionTurnsAFlashIntoASwell() {
        assertThat(brightestFlash(false)).isCloseTo(1, within(0.01f));
        assertThat(brightestFlash(true)).isBetween(0.1f, 0.21f);
    }

    private static float brightestFlash(boolean calm) {
        Director director = new Director(Cut.MIDNIGHT.film(), STUDIO);
        Scene scene = named(director.film, "The storm breaks");
        float brightest = 0;
        for (int frame = 0; frame < 24 * scene.seconds; frame++) {
            director.show(scene.start + frame / 24.0, calm);
            brightest = Math.max(brightest, director.shot.lightning.flash);
        }
        return brightest;
    }

    private static Scene named(Film film, String title) {
        return film.scenes().stream()
                .filter(scene -> scene.title.equals(title))
                .findFirst()
                .orElseThrow();
    }

    private static boolean holds(Solid solid, Vector3 point) {
        return point.x > solid.minX()
                && point.x < solid.maxX()
                && point.y > solid.minY()
                && point.y < solid.maxY()
                && point.z > solid.minZ()
                && point.z < solid.maxZ();
    }

    private static void play(Cut cut, BiConsumer<Scene, Director> eachFrame) {
        Director director = new Director(cut.film(), STUDIO);
        for (int frame = 0; frame < 24 * director.film.seconds(); frame++) {
            eachFrame.accept(director.show(frame / 24.0, false), director);
        }
    }
}
