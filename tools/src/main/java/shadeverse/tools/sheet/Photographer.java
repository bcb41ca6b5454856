package shadeverse.tools.sheet;

import com.microsoft.playwright.Browser;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.Tab;
import shadeverse.tools.browser.View;
import shadeverse.tools.play.Performer;
import shadeverse.tools.play.Scene;
import shadeverse.tools.sheet.Row.Picture;

/** Takes a sheet's pictures, and reports its progress and any error that the page logs. */
record Photographer(Chromium chromium, HostProcess host, PrintWriter progress) {
    /** Long enough for the camera, the cape and the shadows to come to rest. */
    private static final int SETTLING_FRAMES = 12;

    private static final double SETTLING_FRAME_MS = 100;

    /** The title's entrance is a CSS animation, which keeps real time. */
    private static final String ENTRANCE_OVER =
            "document.getAnimations().every(a => a.playState !== 'running' || a.effect.getTiming().iterations === Infinity)";

    // The field of view is vertical, so a narrow window shows the hero as large as a wide one, and draws sooner.
    private static final int STRIP_WIDTH = 440;
    private static final int STRIP_HEIGHT = 420;

    Row titles(List<Device> devices) {
        List<Picture> pictures = new ArrayList<>();
        for (Device device : devices) {
            visit(device.options(), "q=auto", tab -> {
                tab.awaitScreen("title").await(ENTRANCE_OVER);
                pictures.add(Picture.of(device.toString(), tab));
            });
        }
        return new Row("title", pictures);
    }

    Row stills(Place place, Device device, List<String> times, List<Outlook> weathers) {
        List<Picture> pictures = new ArrayList<>();
        for (View view : View.all(List.of(place), times, weathers)) {
            visit(device.options(), view.query(), tab -> {
                device.start(tab).stopClock().step(SETTLING_FRAMES, SETTLING_FRAME_MS);
                pictures.add(Picture.of(view.conditions(), tab));
            });
        }
        return new Row(place.name() + ", " + device, pictures);
    }

    /** Evenly spaced pictures of a scene. */
    Row strip(Scene scene, View view, int count) {
        List<Picture> pictures = new ArrayList<>();
        visit(Device.LAPTOP.options().setViewportSize(STRIP_WIDTH, STRIP_HEIGHT), view.query(), tab -> {
            Performer performer = new Performer(tab.play(), scene.script());
            double start = performer.playToOpeningOf(scene);
            for (int i = 0; i < count; i++) {
                double seconds = performer.playTo(start + scene.seconds() * i / Math.max(1, count - 1)) - start;
                Status status = tab.status();
                pictures.add(Picture.of(
                        String.format(Locale.ROOT, "+%.2f s, %s, %.0f m/s", seconds, status.state(), status.speed()),
                        tab));
            }
        });
        return new Row(scene.name() + ", " + view.conditions(), pictures);
    }

    private void visit(Browser.NewContextOptions screen, String query, Consumer<Tab> work) {
        progress.println(query);
        try (Tab tab = chromium.newTab(screen)) {
            work.accept(tab.go(host.url(query)));
            tab.errors().stream().distinct().forEach(error -> progress.println("  page error: " + error));
        }
    }
}
