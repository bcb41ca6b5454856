package shadeverse.e2e.page;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.MouseButton;
import java.util.ArrayList;
import java.util.List;
import shadeverse.tools.browser.SteppedClock;
import shadeverse.tools.browser.Tab;

final class KeysAndMouse implements Hands {
    private final Page page;
    private final List<Button> held = new ArrayList<>();

    KeysAndMouse(Tab tab) {
        page = tab.page();
        page.mouse().move(100, 150);
    }

    @Override
    public void run() {
        page.keyboard().down("KeyW");
    }

    @Override
    public void press(Button button) {
        held.add(button);
        if (button == Button.WEB || button == Button.SHOT) {
            page.mouse().down(new Mouse.DownOptions().setButton(mouseButton(button)));
        } else {
            page.keyboard().down(key(button));
        }
    }

    @Override
    public void release(Button button) {
        held.remove(button);
        if (button == Button.WEB || button == Button.SHOT) {
            page.mouse().up(new Mouse.UpOptions().setButton(mouseButton(button)));
        } else {
            page.keyboard().up(key(button));
        }
    }

    @Override
    public void lookRight(SteppedClock clock) {
        page.mouse().move(300, 150, new Mouse.MoveOptions().setSteps(2));
    }

    @Override
    public void pause() {
        page.keyboard().press("Escape");
    }

    @Override
    public void resume() {
        page.keyboard().press("Enter");
    }

    @Override
    public void letGoOfEverything() {
        page.keyboard().up("KeyW");
        List.copyOf(held).forEach(this::release);
        page.mouse().move(100, 150);
    }

    private static String key(Button button) {
        return switch (button) {
            case JUMP -> "Space";
            case DODGE -> "ShiftLeft";
            case MELEE -> "KeyK";
            case SWAP -> "KeyQ";
            case WEB, SHOT -> throw new IllegalArgumentException(button + " is on the mouse");
        };
    }

    private static MouseButton mouseButton(Button button) {
        return button == Button.WEB ? MouseButton.RIGHT : MouseButton.LEFT;
    }
}
