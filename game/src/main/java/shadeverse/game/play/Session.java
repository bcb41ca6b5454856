package shadeverse.game.play;

import com.badlogic.gdx.math.Vector3;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import shadeverse.art.hero.Costume;
import shadeverse.art.hero.Suit;
import shadeverse.net.input.Controls;
import shadeverse.net.party.Guest;
import shadeverse.net.party.Party;
import shadeverse.net.replay.Recorder;
import shadeverse.net.room.Pacer;
import shadeverse.net.room.Room;
import shadeverse.net.wire.Journey;
import shadeverse.sim.Ticks;
import shadeverse.sim.combat.Combat;
import shadeverse.sim.content.Content;
import shadeverse.sim.event.Event;
import shadeverse.sim.hero.HeroState;
import shadeverse.sim.hero.Stance;
import shadeverse.sim.progress.Progress;
import shadeverse.sim.realm.Realm;
import shadeverse.sim.rules.Notice;
import shadeverse.sim.rules.Player;
import shadeverse.sim.rules.Referee;
import shadeverse.sim.rules.Rulebook;
import shadeverse.sim.rules.Thing;
import shadeverse.sim.world.Place;
import shadeverse.sim.world.World;
import shadeverse.view.Shot;
import shadeverse.view.camera.ChaseCamera;
import shadeverse.view.hero.HeroFigure;

/** The room that is being played, whether the page's own or a host's, with the controls, the camera and the figures. */
public final class Session {
    private static final int COUPLE = 2;

    private final Content content;
    private final Rulebook rules;
    private final Realm realm;
    private final World world;
    private final Place start;
    private final Controls controls;
    private final ChaseCamera chase;

    private final Rival rival;
    private final Pacer pacer = new Pacer();
    private final Runnable afterTick = this::record;
    private @Nullable Guest guest;
    private Figures figures;
    private Room room;
    private Progress progress = new Progress();
    private Referee referee;
    private Player player;
    private Recorder recorder;
    private int me;
    private int idleTicks;
    private boolean running;
    private boolean pinned;
    private float alpha;

    @SuppressWarnings("NullAway.Init") // arrive() joins the rules, which is one call deeper than NullAway looks.
    public Session(Content content, Rulebook rules, Realm realm, Place start) {
        this.rules = rules;
        this.content = content;
        this.realm = realm;
        world = realm.world();
        this.start = start;
        figures = new Figures(content.combat(), world, COUPLE);
        rival = new Rival(content.combat());
        controls = new Controls(content.tuning().input());
        chase = new ChaseCamera(content.tuning().camera(), world);
        arrive(start);
        joinRules();
    }

    /** Puts the hero back where he began. */
    public void restart() {
        arrive(start);
        joinRules();
    }

    /** Starts again, with another save's progress. */
    public void restart(Progress saved) {
        progress = saved;
        // Until something has been played, the room and the title's scene can stay.
        if (tick() > 0 || guest != null) {
            arrive(start);
        }
        joinRules();
    }

    /** A guest for a new connection, who keeps what the host's rules save in the progress that is being played. */
    public Guest newGuest(Consumer<byte[]> sender) {
        return new Guest(content, rules, realm, progress, sender);
    }

    /** Goes over to a host's room. The guest must be ready. */
    public void visit(Guest ready) {
        if (guest == null) {
            figures = new Figures(content.combat(), world, Party.MOST_PLAYERS);
        }
        guest = ready;
        room = ready.room();
        referee = ready.referee();
        player = ready.player();
        me = ready.me();
        idleTicks = 0;
        recorder = new Recorder(room, referee, player);
        chase.open(here());
    }

    /** Leaves a host's room, and plays on alone from the same spot. */
    public void goHome() {
        if (guest != null) {
            arrive(here());
            joinRules();
        }
    }

    public boolean visiting() {
        return guest != null;
    }

    /** Asks the rules to take the hero to a thing on the map. */
    public void travel(Thing to) {
        if (guest == null) {
            referee.raise(Journey.EVENT, player, to, 0);
        } else {
            guest.travel(to);
        }
    }

    /** Says what one of a host's heroes looks like. */
    public void dress(int hero, Costume costume, Suit suit) {
        figures.dress(hero, costume, suit);
    }

    /** Where the hero is, and the way that the camera looks. */
    public Place here() {
        Vector3 feet = hero().position;
        return new Place("", feet.x, feet.y, feet.z, chase.heading(), 0);
    }

    /** Tells the rules, now and at each restart, that the game opened at a chosen place. */
    public void pin() {
        pinned = true;
        referee.raise("pinned", player, null, 0);
    }

    /** Steps the room up to the clock. */
    public void advance(double nowMs) {
        if (!running) {
            running = true;
            pacer.restart(nowMs);
        }
        controls.aim(chase.heading(), chase.pitch());
        if (guest != null) {
            guest.advance(nowMs, controls, afterTick);
            alpha = guest.alpha();
            return;
        }
        while (pacer.nextTick(nowMs)) {
            room.submit(me, controls.command(pacer.tickMillis(), room.tick()));
            room.step();
            record();
        }
        alpha = pacer.alpha(nowMs);
    }

    private void record() {
        recorder.step();
    }

    /** Lets the world's time pass behind the title, while the hero waits where he is. */
    public void idle(float frameSeconds) {
        alpha += frameSeconds * Ticks.PER_SECOND;
        for (; alpha >= 1; alpha--) {
            room.pass();
            idleTicks++;
        }
    }

    /** The time until the next {@link #advance} is not played. */
    public void hold() {
        running = false;
    }

    /** Hands this frame's events to the shot, and poses the figures between the last two ticks. */
    public void pose(Shot shot) {
        List<Event> events = room.events();
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            shot.events.add(event);
            figures.on(event);
        }
        shot.notices.clear();
        for (int i = 0; i < room.notices().size(); i++) {
            Notice notice = room.notices().get(i);
            shot.notices.add(notice);
            if (notice.kind() == Notice.Kind.TELEPORT) {
                Vector3 feet = hero().position;
                chase.open(new Place("", feet.x, feet.y, feet.z, (float) notice.amount(), 0));
            }
        }
        room.clearEvents();
        rival.pose(recorder, alpha, shot);
        figure().aimAt(running && !brawling() ? room.nextAnchor(me) : null);
        figures.pose(room, alpha, shot.frameSeconds);
    }

    /** Before play starts, moves the hero that is not played. */
    public void placePartner(Vector3 feet) {
        room.current(1 - me).position.set(feet);
        room.previous(1 - me).position.set(feet);
    }

    /** Poses the figures as the title shows them, each where play will start. */
    public void poseGliding(TitleShot title, float frameSeconds) {
        for (int id = 0; id < figures.count(); id++) {
            HeroState glider = title.glider(room.current(id).position);
            figures.get(id).update(glider, glider, 0, frameSeconds);
        }
    }

    /** Aims the chase camera. */
    public void follow(Shot shot, float frameSeconds) {
        chase.watch(room.combat().fray.robots, hero());
        chase.follow(room.previous(me), hero(), alpha, frameSeconds, shot.camera);
        shot.wind = chase.wind();
        shot.combat = room.combat();
        shot.referee = referee;
        shot.viewer = player;
        shot.alpha = alpha;
        figures.show(shot, me);
        shot.worldSeconds = Math.max(0, room.tick() - 1.0 + alpha) / Ticks.PER_SECOND;
    }

    /** Trades the hero that is played for the other. */
    public void swap() {
        figure().aimAt(null);
        me = room.swap(me);
    }

    public void look(float rightDegrees, float upDegrees) {
        chase.look(rightDegrees, upDegrees);
    }

    public Place start() {
        return start;
    }

    public Content content() {
        return content;
    }

    public Combat combat() {
        return room.combat();
    }

    public Referee referee() {
        return referee;
    }

    public Player player() {
        return player;
    }

    public ChaseCamera chase() {
        return chase;
    }

    public Controls controls() {
        return controls;
    }

    public HeroFigure figure() {
        return figures.get(me);
    }

    public HeroState hero() {
        return room.current(me);
    }

    /** The number of ticks that the hero has played. */
    public int tick() {
        return room.tick() - idleTicks;
    }

    /** The room's time since play began, which sets the hour and the weather. */
    public double playedSeconds() {
        return tick() == 0 ? 0 : (tick() - 1.0 + alpha) / Ticks.PER_SECOND;
    }

    int players() {
        return room.playerCount();
    }

    /** On foot among robots, the glints on them matter more than the one on an anchor. */
    private boolean brawling() {
        return hero().fight.shockable
                && (hero().stance == Stance.GROUND || hero().stance.isFighting());
    }

    private void arrive(Place place) {
        if (guest != null) {
            guest = null;
            figures = new Figures(content.combat(), world, COUPLE);
        }
        room = new Room(content, world, realm.battlefield());
        idleTicks = 0;
        me = room.join(place);
        room.accompany(me, place);
        chase.open(place);
    }

    private void joinRules() {
        referee = room.playBy(rules);
        player = referee.join(hero(), progress);
        if (pinned) {
            pin();
        }
        recorder = new Recorder(room, referee, player);
    }
}
