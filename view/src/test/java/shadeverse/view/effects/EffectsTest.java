package shadeverse.view.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import shadeverse.art.hero.Costume;
import shadeverse.art.robots.motion.RobotFigure;
import shadeverse.sim.Simulation;
import shadeverse.sim.Ticks;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.hero.Strike;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;
import shadeverse.view.Shot;
import shadeverse.view.effects.Block.Drawn;
import shadeverse.view.hero.Figures;

class EffectsTest {
    private static final Realm REALM = Realm.generate(Realm.SEED);

    /** A hero who stands at a place, and all that is drawn of what goes on round him. */
    private static final class Film {
        final Shot shot = new Shot();
        final Simulation simulation = new Simulation(
                Figures.CONTENT,
                REALM.world(),
                REALM.battlefield(),
                (kind, source, at, amount) -> shot.events.add(new Event(kind, 0, source, at.x, at.y, at.z, amount)));
        private final RobotFigure[] figures = Arrays.stream(simulation.combat().fray.robots)
                .map(RobotFigure::new)
                .toArray(RobotFigure[]::new);
        private final Effects effects = new Effects();
        private final Block soft = new Block();
        private final Block sharp = new Block();

        Film(String name) {
            Place place = REALM.places().stream()
                    .filter(it -> it.name().equals(name))
                    .findFirst()
                    .orElseThrow();
            shot.camera.eye.set(simulation.add(place).position);
            shot.combat = simulation.combat();
            shot.heroes.add(Figures.of(Costume.SHADOW));
        }

        List<Drawn> frame() {
            shot.worldSeconds += Ticks.SECONDS;
            for (RobotFigure figure : figures) {
                figure.update(1, Ticks.SECONDS);
            }
            effects.follow(shot, (minX, minY, minZ, maxX, maxY, maxZ) -> true, figures);
            shot.events.clear();
            List<Drawn> all = new ArrayList<>(soft.draw(effects.layers.soft));
            all.addAll(sharp.draw(effects.layers.sharp));
            return all;
        }

        List<Drawn> knockOut(float height) {
            for (Robot robot : simulation.combat().fray.robots) {
                robot.begin(Doing.AWAY);
            }
            shot.events.add(new Event(Event.Kind.KNOCK_OUT, 7, 1, shot.camera.eye.x, 1, shot.camera.eye.z, height));
            return frame();
        }
    }

    private static List<Drawn> only(Look look, List<Drawn> all) {
        return all.stream().filter(drawn -> drawn.look() == look).toList();
    }

    @Test
    void aKnockOutIsAFlashFourteenPuffsTwentySixSparksAndTenOfSmoke() {
        List<Drawn> burst = new Film("street").knockOut(2);
        assertThat(only(Look.GLOW, burst)).extracting(Drawn::life).containsExactly(0.1f);
        assertThat(only(Look.FIRE, burst)).hasSize(14);
        assertThat(only(Look.SMOKE, burst)).hasSize(10);
        assertThat(only(Look.SPARK, burst))
                .hasSize(26)
                .filteredOn(spark -> spark.tint() == Tint.GHOST)
                .hasSize(6);
    }

    @Test
    void eachStrikeLandsWithAShapeOfItsOwn() {
        Set<List<Look>> shapes = new HashSet<>();
        List<Strike> strikes = List.of(Strike.JAB, Strike.CROSS, Strike.HOOK, Strike.LAUNCHER, Strike.SPIKE);
        Film film = new Film("street");
        HeroState hero = film.simulation.combat().fray.heroes.get(0);
        hero.stance = Stance.ATTACK;
        for (Strike strike : strikes) {
            hero.fight.strike = strike;
            film.shot.worldSeconds += 2;
            film.shot.events.add(new Event(Event.Kind.HIT, 7, 0, hero.position.x + 1, 1.35f, hero.position.z, 0.5f));
            shapes.add(film.frame().stream()
                    .map(Drawn::look)
                    .filter(EnumSet.of(Look.SWEEP, Look.HALO, Look.SPRAY, Look.STREAK)::contains)
                    .toList());
        }
        assertThat(shapes).hasSameSizeAs(strikes);
    }

    @Test
    void aKnockOutLightsTheFloorUnlessItIsFarAbove() {
        for (float floor : new float[] {0, -30}) {
            Film film = new Film("street");
            Robot robot = film.simulation.combat().fray.robots[0];
            robot.position.set(film.shot.camera.eye).y = 1;
            robot.floor = floor;
            assertThat(only(Look.POOL, film.knockOut(2))).hasSize(floor == 0 ? 1 : 0);
        }
    }

    @Test
    void aBossGoesInThreeBlastsAndTheLastIsTwiceHisHeight() {
        List<Drawn> balls = only(Look.GLOW, new Film("street").knockOut(5.4f));
        assertThat(balls).hasSize(3);
        assertThat(2 * balls.get(2).size()).isGreaterThan(2 * 5.4f);
    }

    @Test
    void reducedFlashesDimTheFlashAndLeaveTheFire() {
        Film film = new Film("street");
        film.shot.gentle = true;
        List<Drawn> gentle = film.knockOut(2);
        List<Drawn> full = new Film("street").knockOut(2);
        assertThat(only(Look.GLOW, gentle).get(0).strength())
                .isEqualTo(only(Look.GLOW, full).get(0).strength() / 4);
        assertThat(only(Look.FIRE, gentle)).isEqualTo(only(Look.FIRE, full));
    }

    @Test
    void itIsTheSameInAReplayGrowsWithTheRobotAndLeavesNothing() {
        Film film = new Film("street");
        List<Drawn> burst = film.knockOut(2);
        assertThat(new Film("street").knockOut(2)).isEqualTo(burst);
        assertThat(only(Look.FIRE, new Film("street").knockOut(5.4f)).get(0).size())
                .isGreaterThan(1.8f * only(Look.FIRE, burst).get(0).size());
        film.shot.worldSeconds += 2;
        assertThat(film.frame()).isEmpty();
    }

    @Test
    void theCaptainWaitsInADomeAndThenShowsHisWarningHisBoltsAndLaterHisShield() {
        Film film = new Film("boss");
        assertThat(only(Look.RIM, film.frame())).extracting(Drawn::size).containsOnly(16f);
        Set<Look> seen = EnumSet.noneOf(Look.class);
        for (int tick = 0; tick < 12 * Ticks.PER_SECOND; tick++) {
            film.simulation.step(List.of(PlayerCommand.IDLE));
            film.frame().forEach(drawn -> seen.add(drawn.look()));
        }
        assertThat(seen).contains(Look.WARNING, Look.WAVE, Look.COMET).doesNotContain(Look.SHIELD);
        assertThat(only(Look.RIM, film.frame())).isEmpty();
        for (Robot robot : film.simulation.combat().fray.robots) {
            robot.phase = robot.kind.isBoss() ? 1 : 0;
        }
        assertThat(only(Look.SHIELD, film.frame())).hasSize(1);
    }

    @Test
    void aDomeThinsAwayWhenItsBossWakes() {
        Film film = new Film("boss");
        film.frame();
        for (Robot robot : film.simulation.combat().fray.robots) {
            robot.begin(robot.doing == Doing.WAITING ? Doing.NOTICE : robot.doing);
        }
        film.shot.worldSeconds += 0.4;
        assertThat(only(Look.RIM, film.frame())).isNotEmpty();
        film.shot.worldSeconds += 0.6;
        assertThat(only(Look.RIM, film.frame())).isEmpty();
    }

    @Test
    void aCutInAFilmEndsEveryEffect() {
        Film film = new Film("street");
        film.knockOut(2);
        film.shot.cut = true;
        assertThat(film.frame()).isEmpty();
    }

    @Test
    void noSpriteIsCutByTheEdgeOfItsCell() {
        for (Cell cell : EnumSet.complementOf(EnumSet.of(Cell.LATTICE, Cell.FRONT))) {
            Sheet sheet = new Sheet();
            sheet.paint(cell);
            int fullest = 0;
            int atEdge = 0;
            for (int i = 0; i < sheet.pixels.length; i++) {
                int cover = sheet.pixels[i] & 0xFF;
                boolean edge = (i + 1) % Sheet.CELL < 2 || (i / (Sheet.COLUMNS * Sheet.CELL) + 1) % Sheet.CELL < 2;
                fullest = Math.max(fullest, cover);
                atEdge = Math.max(atEdge, edge ? cover : 0);
            }
            assertThat(fullest).as("%s", cell).isGreaterThan(150);
            assertThat(atEdge).as("%s", cell).isLessThan(3);
        }
    }
}
