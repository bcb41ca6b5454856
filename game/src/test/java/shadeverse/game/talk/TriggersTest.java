package shadeverse.game.talk;

import static org.assertj.core.api.Assertions.assertThat;
import static shadeverse.game.talk.Outing.DIALOGUE;
import static shadeverse.game.talk.Outing.at;
import static shadeverse.game.talk.Outing.place;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shadeverse.sim.bridge.Bridge;
import shadeverse.sim.city.Plot;
import shadeverse.sim.dialogue.Cue;
import shadeverse.sim.dialogue.Scene;
import shadeverse.sim.harbor.Canals;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.isles.Cliffs;
import shadeverse.sim.isles.FarmIsland;
import shadeverse.sim.isles.PirateShip;
import shadeverse.sim.life.Crowd;
import shadeverse.sim.life.Roamer;
import shadeverse.sim.life.Spot;
import shadeverse.sim.life.Wildlife;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Breakable;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;

/** Cues are raised only by playing the shipped game. Each scene has a director of its own, so that none crowds another out. */
class TriggersTest {
    @Test
    void aTourOfTheGameDrawsOutEveryLine() {
        Map<Scene, Audience> byScene = new LinkedHashMap<>();
        for (Scene scene : DIALOGUE.scenes()) {
            // Trailers and rules ask by id, and DirectorTest breaks off and resumes stories.
            if (scene.form().cued() && !scene.when().contains(Cue.RESUME)) {
                byScene.put(scene, new Audience(withSetUps(scene), 1));
            }
        }
        List<Audience> all = List.copyOf(byScene.values());
        // This gives every director its turn, and leaves time between a set-up and its pay-off.
        for (int i = 0; i < 3; i++) {
            Outing.peaceful(place("street"), all)
                    .forward(1)
                    .hold(Button.WEB, 1)
                    .forward(0)
                    .play(160);
        }
        seeTheSights(all);
        for (int hero = 0; hero < 2; hero++) {
            getAbout(all, hero);
            brawl(all, hero);
        }
        Battles.beat("Captain", all);
        Battles.beat("Warden", all);

        assertThat(byScene.keySet().stream()
                        .filter(scene -> !byScene.get(scene).lines().containsAll(scene.lines()))
                        .map(Scene::id))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "street,     city avenue people",
        "rooftop,    city rooftop",
        "park,       park people",
        "lake,       park lake people",
        "beach,      park lake beach people",
        "sea,        sea afloat",
        "waterline,  sea afloat",
        "underwater, underwater",
        "island,     jungle",
        "waterfall,  jungle waterfall",
        "bridge,     bridge people",
        "harbor,     harbor people"
    })
    void eachPlaceIsTakenForWhatItIsAndNothingElse(String place, String cues) {
        Map<String, Audience> byCue = new LinkedHashMap<>();
        Stream.of(Cue.values())
                .filter(cue -> cue.compareTo(Cue.WHALE) < 0 && cue != Cue.HIGH)
                .forEach(cue -> byCue.put(cue.label(), listeningFor(cue)));
        Outing.peaceful(place(place), List.copyOf(byCue.values())).play(3);
        assertThat(byCue.keySet())
                .filteredOn(cue -> !byCue.get(cue).heard.isEmpty())
                .containsExactlyInAnyOrder(cues.split(" "));
    }

    @Test
    void peopleSpeakOnlyWhereTheCrowdWalks() {
        Crowd crowd = new Crowd(Outing.REALM);
        crowd.slices().forEach(Runnable::run);
        List<Spot> walkers = new ArrayList<>();
        crowd.herds()
                .forEach(herd -> herd.members().forEach(walker -> {
                    walkers.add(new Spot());
                    walker.mover().locate(0, walkers.get(walkers.size() - 1));
                }));
        Outing outing = Outing.peaceful(place("street"), List.of());
        outing.shot.frameSeconds = 3;
        int spoke = 0;
        for (float x = Realm.BOUNDS.minX(); x < Realm.BOUNDS.maxX(); x += 37) {
            for (float z = -370; z < 800; z += 37) {
                for (float y : new float[] {0.2f, 15, 40}) {
                    Audience audience = listeningFor(Cue.PEOPLE);
                    outing.moveTo(at(x, y, z));
                    audience.watch(outing.shot);
                    if (!audience.heard.isEmpty()) {
                        spoke++;
                        assertThat(walkers)
                                .anyMatch(walker -> outing.hero().position.dst(walker.x, walker.y, walker.z) < 45);
                    }
                }
            }
        }
        assertThat(spoke).isGreaterThan(200);
    }

    /** A bark needs no turn, so it shows at once whether its cue holds. */
    private static Audience listeningFor(Cue cue) {
        return new Audience(
                List.of(new Scene(
                        "probe",
                        Scene.Form.BARK,
                        List.of(cue),
                        Scene.ANYONE,
                        null,
                        DIALOGUE.lines().subList(0, 1))),
                1);
    }

    private static List<Scene> withSetUps(Scene scene) {
        List<Scene> scenes = new ArrayList<>(List.of(scene));
        DIALOGUE.scenes().stream()
                .filter(other -> other.id().equals(scene.after()))
                .forEach(setUp -> scenes.addAll(withSetUps(setUp)));
        return scenes;
    }

    private static void seeTheSights(List<Audience> all) {
        List<Place> sights = new ArrayList<>(Outing.REALM.places());
        for (Plot plot : List.of(Canals.MARKET, Canals.FAIR, Canals.DOCKS, Canals.TEMPLE, FarmIsland.PADDOCK)) {
            sights.add(at(plot.centreX(), 25, plot.minZ() + 3));
        }
        sights.add(at(Cliffs.HEADLAND.x() + 12, Cliffs.HEADLAND.top(), Cliffs.HEADLAND.z()));
        sights.add(at(PirateShip.X, 60, PirateShip.Z));
        sights.add(at(Bridge.MIDDLE - Bridge.TO_TOWER, Bridge.TOWER_TOP, Bridge.LEG_Z));
        sights.forEach(sight -> Outing.peaceful(sight, all).play(3));

        Spot whale = new Spot();
        Wildlife.WHALE.mover().locate(Wildlife.BREATH_SECONDS / 2, whale);
        Outing.peaceful(at(whale.x + 20, -2, whale.z), all).play(Wildlife.BREATH_SECONDS / 2);
        Outing.peaceful(at(Realm.BOUNDS.minX() + 60, -2, 0), all).forward(1).play(8);

        Outing street = Outing.peaceful(place("street"), all);
        for (float hour : new float[] {7, 12, 23}) {
            Stream.of(Outlook.values())
                    .forEach(outlook -> street.sky(hour, outlook).play(1));
        }
    }

    private static void getAbout(List<Audience> all, int hero) {
        Outing outing = Outing.peaceful(place("street"), all)
                .as(1 - hero)
                .play(2)
                .as(hero)
                .play(2);
        outing.forward(1)
                .play(2)
                .hold(Button.WEB, 1)
                .tap(Button.WEB)
                .play(1)
                .forward(0)
                .play(3);
        outing.tap(Button.JUMP).play(0.2f).tap(Button.JUMP).play(2);
        outing.moveTo(place("street"))
                .turn(90)
                .forward(1)
                .play(3)
                .forward(0)
                .turn(-90)
                .tap(Button.JUMP)
                .play(3);

        Place overTheAvenue = at(place("street").x(), 250, place("street").z());
        outing.moveTo(overTheAvenue).play(8);
        outing.moveTo(overTheAvenue)
                .play(0.5f)
                .hold(Button.JUMP, 1.5f)
                .hold(Button.JUMP, 2)
                .tap(Button.JUMP);
        outing.play(0.5f).tap(Button.DODGE).play(8);
        outing.moveTo(at(200, 120, 450)).play(0.3f).tap(Button.WEB).play(6);

        // First onto a car that is crossing the bridge, and then into the way of one.
        Spot car = new Spot();
        Outing traffic = Outing.peaceful(place("bridge"), all).as(hero);
        for (float lead : new float[] {0.2f, 2}) {
            for (Roamer each : Outing.REALM.fleet().cars()) {
                each.mover().locate(traffic.shot.worldSeconds + lead, car);
                if (Math.abs(car.x - Bridge.MIDDLE) < 150) {
                    break;
                }
            }
            traffic.moveTo(at(car.x, car.y + (lead < 1 ? 3 : 0), car.z)).play(4);
        }
        traffic.play(15);
    }

    private static void brawl(List<Audience> all, int hero) {
        Outing outing = Outing.amongRobots(place("fight"), all)
                .sky(12, Outlook.RAIN)
                .as(hero)
                .play(2);
        outing.tap(Button.SHOT)
                .play(0.5f)
                .tap(Button.DODGE)
                .play(0.6f)
                .hold(Button.SHOT, 2.2f)
                .hold(Button.MELEE, 1.5f);
        Battles.clearTheStreet(outing).play(12);

        Outing losing = Outing.amongRobots(place("fight"), all).as(hero);
        losing.hero().fight.health = 25;
        losing.hero().fight.unhurtTicks = 0;
        losing.until(() -> losing.hero().stance == Stance.DOWN, () -> {
            losing.hero().fight.health = Math.min(losing.hero().fight.health, 25);
            losing.frame();
        });
        Battles.clearTheStreet(losing.play(5)).play(6);

        Breakable crates = Outing.REALM.battlefield().breakables().get(0);
        losing.moveTo(at(crates.x(), crates.y(), crates.z())).play(5);
    }
}
