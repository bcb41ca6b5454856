package shadeverse.sim.robots;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import shadeverse.sim.Dice;
import shadeverse.sim.content.CombatTuning;
import shadeverse.sim.content.Content;
import shadeverse.sim.content.RobotKind;
import shadeverse.sim.content.Roster;
import shadeverse.sim.event.Events;
import shadeverse.sim.hero.Command;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.path.Occupancy;
import shadeverse.sim.world.Blockers;
import shadeverse.sim.world.Hit;
import shadeverse.sim.world.World;

/** What the parts of a fight share: the world, who is in it, and the tick. */
public final class Fray {
    public final World world;
    public final Occupancy map;
    public final CombatTuning tuning;
    public final Events events;
    public final Dice random;
    public final List<HeroState> heroes = new ArrayList<>();

    /** For each hero, its command in this tick. */
    public final List<Command> commands = new ArrayList<>();

    public final Robot[] robots;

    /** The first {@link #astirCount} are those that are fighting or near a hero, in the order of their ids. */
    public final Robot[] astir;

    public int astirCount;
    /** Those that this tick's knock-outs were of, since that event's source is the hero. */
    public final List<Robot> knockedOut = new ArrayList<>();

    public final Hit hit = new Hit();
    public int tick;

    private final Vector3 from = new Vector3();
    private final Vector3 along = new Vector3();

    public Fray(Content content, World world, Battlefield field, Events events) {
        this.world = world;
        this.events = events;
        map = field.map();
        tuning = content.combat();
        random = new Dice(field.seed());
        List<Robot> all = new ArrayList<>();
        for (District district : field.districts()) {
            for (Roster.Force force : content.roster().forces()) {
                for (RobotKind kind :
                        force.district().equals(district.name()) ? force.robots() : List.<RobotKind>of()) {
                    all.add(new Robot(all.size(), kind, district));
                }
            }
        }
        robots = all.toArray(new Robot[0]);
        astir = robots.clone();
        astirCount = astir.length;
    }

    public static Vector3 chest(HeroState hero, Vector3 out) {
        return out.set(hero.position).add(0, 0.65f * HeroState.HEIGHT, 0);
    }

    /** Whether no building or hill stands between a hero's chest and a robot's middle. */
    public boolean inSight(HeroState hero, Robot robot) {
        return inSight(hero, robot.middle(along));
    }

    public boolean inSight(HeroState hero, Vector3 point) {
        along.set(point).sub(chest(hero, from));
        return !world.ray(from, along, Blockers.STRUCTURE, hit);
    }

    /** The height of the ground, roof or water under a point. */
    public float floorUnder(Vector3 point, float radius) {
        world.sweep(point, radius, 0, along.set(0, -400, 0), Blockers.STRUCTURE, hit);
        return Math.max(point.y + along.y * hit.fraction, world.waterHeight(point.x, point.z, tick));
    }

    public HeroState nearestHero(Vector3 point) {
        HeroState nearest = heroes.get(0);
        for (int i = 1; i < heroes.size(); i++) {
            nearest = heroes.get(i).position.dst2(point) < nearest.position.dst2(point) ? heroes.get(i) : nearest;
        }
        return nearest;
    }

    /** How many heroes that people play are this near a point. */
    public int playersWithin(Vector3 point, float metres) {
        int count = 0;
        for (int i = 0; i < heroes.size(); i++) {
            HeroState hero = heroes.get(i);
            count += hero.present() && !hero.companion && hero.position.dst2(point) < metres * metres ? 1 : 0;
        }
        return count;
    }

    /** From -1 to 1. */
    public float signed() {
        return random.between(-1, 1);
    }
}
