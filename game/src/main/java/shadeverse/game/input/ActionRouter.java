package shadeverse.game.input;

import com.badlogic.gdx.math.Vector2;
import java.util.List;
import java.util.Map;
import shadeverse.game.film.page.Cinema;
import shadeverse.game.map.Navigation;
import shadeverse.game.party.page.Together;
import shadeverse.game.photo.PhotoMode;
import shadeverse.game.play.Session;
import shadeverse.game.screen.Menus;
import shadeverse.game.screen.Notices;
import shadeverse.game.screen.Screen;
import shadeverse.game.screen.Screens;
import shadeverse.game.screen.TitleScreen;
import shadeverse.sim.hero.Button;
import shadeverse.web.input.Action;
import shadeverse.web.input.Device;
import shadeverse.web.input.Devices;
import shadeverse.web.input.InputListener;
import shadeverse.web.page.Dom;

/** Sends each action to the hero during play, and to the title or the menu otherwise. */
final class ActionRouter implements InputListener {
    private static final Map<Action, Button> BUTTONS = Map.of(
            Action.JUMP,
            Button.JUMP,
            Action.WEB,
            Button.WEB,
            Action.SHOT,
            Button.SHOT,
            Action.MELEE,
            Button.MELEE,
            Action.DODGE,
            Button.DODGE,
            Action.USE,
            Button.USE);

    /** The menus in which the stick also steps left and right. */
    private static final List<Screen> SIDEWAYS =
            List.of(Screen.SETTINGS, Screen.SUITS, Screen.JOIN, Screen.ROOM, Screen.CHAT);

    /** The stick steps a menu once on passing the first tilt, and again only after coming back inside the second. */
    private static final float MENU_TILT = 0.6f;

    private static final float MENU_RETURN = 0.3f;

    private final Screens screens;
    private final Notices notices;
    private final Session session;
    private final Cinema cinema;
    private final PhotoMode photo;
    private final Navigation navigation;
    private final Together together;
    private final Vector2 stick = new Vector2();
    private final TitleScreen title;
    private final Menus menus;
    private Device device = Devices.likelyDevice();
    private boolean tilted;
    private boolean leaning;
    private float rightGain = 1;
    private float upGain = 1;

    ActionRouter(
            Screens screens,
            Notices notices,
            Session session,
            Cinema cinema,
            PhotoMode photo,
            Navigation navigation,
            Together together) {
        this.together = together;
        this.navigation = navigation;
        this.photo = photo;
        this.screens = screens;
        this.notices = notices;
        this.session = session;
        this.cinema = cinema;
        title = new TitleScreen(screens);
        menus = new Menus(screens, session::restart);
    }

    void frame(float seconds) {
        menus.frame(seconds);
    }

    /** In menus too, so that a stick held or let go there is right on return. Behind the chat it must move no one. */
    void sendStick(double timeMs) {
        float gain = screens.current() == Screen.CHAT ? 0 : 1;
        session.controls().stick(gain * stick.x, gain * stick.y, timeMs);
    }

    void lookGains(float right, float up) {
        rightGain = right;
        upGain = up;
    }

    /** Words the page's hints and control maps for a device. */
    static void dressFor(Device device) {
        Dom.setBodyData(
                "device",
                switch (device) {
                    case KEYBOARD -> "keyboard";
                    case GAMEPAD -> "gamepad";
                    case TOUCH -> "touch";
                });
    }

    @Override
    public void press(Action action, double timeMs) {
        Button button = BUTTONS.get(action);
        if (screens.current() == Screen.TITLE) {
            pressOnTitle(action);
        } else if (screens.current() == Screen.FILM) {
            cinema.press(action);
        } else if (screens.current() == Screen.MAP) {
            navigation.press(action);
        } else if (screens.current() == Screen.PHOTO && (action == Action.MELEE || action == Action.SHOT)) {
            photo.save();
        } else if (screens.current() != Screen.PLAY) {
            pressInMenu(action, timeMs);
        } else if (button != null) {
            session.controls().press(button, timeMs);
        } else if (session.visiting() && action != Action.MAP && action != Action.PAUSE) {
            together.press(action, device);
        } else if (action == Action.SWAP) {
            session.swap();
        } else if (action == Action.MAP) {
            screens.open(Screen.MAP);
        } else if (action == Action.PAUSE) {
            screens.pause(timeMs);
        }
    }

    @Override
    public void release(Action action, double timeMs) {
        navigation.release(action);
        menus.letGo();
        Button button = BUTTONS.get(action);
        if (button != null) {
            session.controls().release(button, timeMs);
        }
    }

    @Override
    public void cancel(Action action, double timeMs) {
        navigation.release(action);
        menus.letGo();
        Button button = BUTTONS.get(action);
        if (button != null) {
            session.controls().cancel(button, timeMs);
        }
    }

    @Override
    public void move(float right, float forward, double timeMs) {
        stick.set(right, forward);
        sendStick(timeMs);
        photo.steer(right, forward);
        navigation.steer(right, forward);
        boolean wasTilted = tilted;
        float tilt = screens.current() == Screen.TITLE ? forward - right : forward;
        tilted = Math.abs(tilt) > (wasTilted ? MENU_RETURN : MENU_TILT);
        if (tilted && !wasTilted && screens.current() != Screen.PHOTO) {
            menus.stepUpright(tilt > 0 ? -1 : 1);
        }
        boolean wasLeaning = leaning;
        leaning = !tilted && Math.abs(right) > (wasLeaning ? MENU_RETURN : MENU_TILT);
        if (leaning && !wasLeaning && SIDEWAYS.contains(screens.current())) {
            menus.holdSideways(right > 0 ? 1 : -1);
        } else if (wasLeaning && !leaning) {
            menus.letGo();
        }
    }

    @Override
    public void look(float rightDegrees, float upDegrees) {
        if (screens.current() == Screen.PLAY) {
            session.look(rightDegrees * rightGain, upDegrees * upGain);
        } else if (screens.current() == Screen.MAP) {
            navigation.look(upDegrees);
        } else if (screens.current() == Screen.PHOTO) {
            photo.orbit(rightDegrees * Math.signum(rightGain), upDegrees * Math.signum(upGain));
        }
    }

    @Override
    public void switchTo(Device device) {
        this.device = device;
        dressFor(device);
        // On the title the player is choosing a device, not changing it.
        if (screens.current() == Screen.LOADING || screens.current() == Screen.TITLE) {
            return;
        }
        notices.mention(
                "device",
                switch (device) {
                    case KEYBOARD -> "Keyboard and mouse";
                    case GAMEPAD -> "Gamepad";
                    case TOUCH -> "Touch controls";
                });
    }

    /** Esc and B close a trailer, and do nothing here, so that one press too many does not start the game. */
    private void pressOnTitle(Action action) {
        switch (action) {
            case CONFIRM, JUMP -> menus.confirm();
            case MENU_UP -> menus.stepUpright(-1);
            case MENU_DOWN -> menus.stepUpright(1);
            case MENU_LEFT -> menus.holdSideways(-1);
            case MENU_RIGHT -> menus.holdSideways(1);
            case SWAP, DODGE -> {}
            case PAUSE -> {
                if (device == Device.GAMEPAD) {
                    title.start();
                }
            }
            default -> title.start();
        }
    }

    private void pressInMenu(Action action, double timeMs) {
        switch (action) {
            case CONFIRM, JUMP -> menus.confirm();
            case PAUSE, DODGE -> screens.back(timeMs);
            case MENU_UP -> menus.stepUpright(-1);
            case MENU_DOWN -> menus.stepUpright(1);
            case MENU_LEFT -> menus.holdSideways(-1);
            case MENU_RIGHT -> menus.holdSideways(1);
            case WEB, SHOT, MELEE, SWAP, USE, MAP -> {}
        }
    }
}
