package shadeverse.tools.ticks;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import shadeverse.host.simulate.BaseGame;
import shadeverse.sim.Simulation;
import shadeverse.sim.Ticks;
import shadeverse.sim.companion.Companion;
import shadeverse.sim.companion.Hands;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Roster;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Button;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.PlayerCommand;
import shadeverse.sim.path.Layer;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.robots.Doing;
import shadeverse.sim.robots.Robot;
import shadeverse.sim.world.Place;

/** A fight on the avenue that never ends: a hero uses every tool, with Ghost beside him, on a crowd that is healed as fast as it is hurt. */
public final class Brawl {
    /** The crowd stands this many abreast, and so far apart. */
    private static final int ABREAST = 5;

    private static final float SPACING = 2.6f;

    private final Simulation simulation;
    private final Robot[] robots;
    private final Place start;
    private final Hands hands;
    private final List<Command> commands = new ArrayList<>(List.of(PlayerCommand.IDLE, PlayerCommand.IDLE));
    private final Companion ghost;

    /** The crowd repeats the city's force, less its boats and its boss. */
    public Brawl(int crowd) {
        Content base = Content.load(BaseGame::resource);
        Roster.Force city = base.roster().forces().get(0);
        List<RobotKind> kinds = city.robots().stream()
                .filter(kind -> !kind.isBoss() && kind.moves() != Layer.WATER)
                .toList();
        List<RobotKind> force = IntStream.range(0, crowd)
                .mapToObj(i -> kinds.get(i * 7 % kinds.size()))
                .toList();
        Content content = new Content(
                base.tuning(),
                base.combat(),
                new Roster(base.roster().kinds(), List.of(new Roster.Force(city.district(), force))),
                base.dialogue());
        Realm realm = Realm.generate(Realm.SEED);
        start = realm.places().stream()
                .filter(place -> place.name().equals("fight"))
                .findFirst()
                .orElseThrow();
        simulation = new Simulation(content, realm.world(), realm.battlefield(), Events.UNHEARD);
        simulation.add(start);
        simulation.add(start).companion = true;
        ghost = new Companion(base.tuning(), simulation.combat());
        ghost.join(simulation.hero(1), simulation.hero(0));
        robots = simulation.combat().fray.robots;
        for (Robot robot : robots) {
            gather(robot);
        }
        hands = new Hands(base.tuning().input());
    }

    private void gather(Robot robot) {
        int rank = robot.id / ABREAST;
        float along = (rank % 2 == 0 ? 1 : -1) * (5 + rank / 2f * SPACING / 2);
        robot.position.set(
                start.x() + along,
                0.01f + robot.currentPhase().altitude(),
                start.z() + (robot.id % ABREAST - 1) * SPACING);
        robot.begin(Doing.SURROUND);
    }

    private Command fight(int tick) {
        int beat = tick % (10 * Ticks.PER_SECOND);
        hands.look.set(MathUtils.sinDeg(tick), 0, MathUtils.cosDeg(tick));
        hands.stick.set(hands.look).scl(0.3f);
        if (beat < 380 ? beat % 14 == 0 : beat < 440) {
            hands.hold(Button.MELEE);
        } else if (beat % 90 == 5 || (beat > 480 && beat < 510)) {
            hands.hold(Button.SHOT);
        }
        return hands.command();
    }

    /** Plays a tick, and returns how many robots are in the fight. */
    public int tick() {
        commands.set(0, fight(simulation.tick()));
        commands.set(1, ghost.command(simulation.hero(1), simulation.hero(0), commands.get(0)));
        simulation.step(commands);
        int fighting = 0;
        for (Robot robot : robots) {
            robot.health = robot.kind.health();
            if (robot.doing.engaged()) {
                fighting++;
            } else {
                gather(robot);
            }
        }
        if (simulation.tick() % (10 * Ticks.PER_SECOND) == 0) {
            simulation.hero(0).position.set(start.x(), 0.01f, start.z());
            simulation.hero(1).position.set(start.x(), 0.01f, start.z() + 3);
        }
        return fighting;
    }
}
