package shadeverse.tools.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import shadeverse.host.Refusal;
import shadeverse.host.simulate.BaseGame;
import shadeverse.net.script.Script;
import shadeverse.sim.weather.Outlook;
import shadeverse.sim.world.Place;
import shadeverse.tools.Tool;
import shadeverse.tools.browser.Chromium;
import shadeverse.tools.browser.Device;
import shadeverse.tools.browser.Frame;
import shadeverse.tools.browser.HostProcess;
import shadeverse.tools.browser.StaticServer;
import shadeverse.tools.browser.Status;
import shadeverse.tools.browser.Tab;
import shadeverse.tools.browser.View;
import shadeverse.tools.play.Move;
import shadeverse.tools.play.Performer;
import shadeverse.tools.play.Scene;
import shadeverse.tools.together.Reach;

/** Runs the measurements and prints them. */
@Command(
        name = "bench",
        sortOptions = false,
        showDefaultValues = true,
        description = "Measure the game's frames beside a three.js peer, standing and swinging.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class Bench implements Callable<Integer> {
    private static final String PEER = "three.js peer";
    private static final int WARM_UP_FRAMES = 15;
    private static final int SURVEY_FRAMES = 9;

    /** More views than this are surveyed first, and only a few measured in full. */
    private static final int MOST_COLUMNS = 4;

    /** Here the player fights while the frames are measured. */
    private static final List<String> FIGHTS = List.of("fight", "boss");

    private static final int FIGHT_POINTER = 200;
    private static final int MOST_ROUNDS = 100;
    private static final int MOST_FRAMES = 1000;

    @Option(
            names = "--at",
            split = ",",
            paramLabel = "PLACE",
            description = "Where to stand. Default: every place.",
            showDefaultValue = Visibility.NEVER)
    private List<String> placeNames = List.of();

    @Option(names = "--time", split = ",", paramLabel = "HH:MM", description = "The times of day.")
    private List<String> times = List.of(View.GOLDEN_HOUR, View.NIGHT);

    @Option(names = "--weather", split = ",", paramLabel = "WEATHER", description = "Of ${COMPLETION-CANDIDATES}.")
    private List<Outlook> weathers = List.of(Outlook.CLEAR, Outlook.STORM);

    @Option(names = "--device", paramLabel = "DEVICE", description = "One of ${COMPLETION-CANDIDATES}.")
    private Device device = Device.PHONE;

    @Option(names = "--rounds", paramLabel = "N", description = "How often each page is loaded and measured.")
    private int rounds = 3;

    @Option(names = "--frames", paramLabel = "N", description = "Frames measured in a round.")
    private int frames = 30;

    @Option(names = "--no-swing", description = "Leave out the scripted swing.")
    private boolean noSwing;

    @Option(names = "--together", description = "Measure a host with bots on real sockets instead.")
    private boolean together;

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (together) {
            Reach.measure(spec.commandLine().getOut());
            return 0;
        }
        Tool.checkCount("--rounds", rounds, MOST_ROUNDS);
        Tool.checkCount("--frames", frames, MOST_FRAMES);
        times.forEach(View::checkTime);
        List<Place> known = new BaseGame().places();
        List<Place> places = placeNames.isEmpty() ? known : View.choose(known, placeNames);
        List<View> views = View.all(places, times, weathers);
        PrintWriter out = spec.commandLine().getOut();

        try (StaticServer peer = new StaticServer(Peer.install(Tool.WORK_FOLDER.resolve("peer")));
                Chromium chromium = new Chromium();
                HostProcess host = new HostProcess()) {
            Survey survey = views.size() > MOST_COLUMNS ? survey(chromium, host, views) : null;
            Map<String, String> pages = new LinkedHashMap<>();
            for (View view : survey == null ? views : usualAndWorst(places, survey)) {
                pages.put(view.name(), host.url(view.query()));
            }
            pages.put(PEER, peer.url("three.html"));
            Map<String, List<Round>> results = interleave(chromium, pages);
            List<Round> peerRounds = requireNonNull(results.remove(PEER));

            out.printf(
                    Locale.ROOT,
                    "Chromium %s drawing in software on %d cores; %s profile; %d rounds of %d frames.%n%n",
                    chromium.version(),
                    Runtime.getRuntime().availableProcessors(),
                    device,
                    rounds,
                    frames);
            if (survey != null) {
                out.println(survey.table());
            }
            out.println(Report.standing(results, PEER, peerRounds));
            if (!noSwing) {
                out.println(swing(chromium, host, Move.avenue(known)));
            }
        }
        return 0;
    }

    private Survey survey(Chromium chromium, HostProcess host, List<View> views) {
        Map<View, Sample> samples = new LinkedHashMap<>();
        for (View view : views) {
            spec.commandLine().getErr().println("survey: " + view.name());
            try (Tab tab =
                    chromium.newTab(device.options()).go(host.url(view.query())).play()) {
                samples.put(view, stand(tab, SURVEY_FRAMES, SURVEY_FRAMES).sample());
            }
        }
        return new Survey(samples);
    }

    /** The first two places and the fights, at the first time and in the first weather, and then the worst view. */
    private List<View> usualAndWorst(List<Place> places, Survey survey) {
        List<View> views = new ArrayList<>(View.all(
                places.stream()
                        .filter(place -> places.indexOf(place) < 2 || FIGHTS.contains(place.name()))
                        .toList(),
                times.subList(0, 1),
                weathers.subList(0, 1)));
        if (!views.contains(survey.worst())) {
            views.add(survey.worst());
        }
        return views;
    }

    /** Every round measures every page, starting one page later than the last, so that the machine's drift cancels. */
    private Map<String, List<Round>> interleave(Chromium chromium, Map<String, String> pages) {
        Map<String, List<Round>> results = new LinkedHashMap<>();
        List<String> order = new ArrayList<>(pages.keySet());
        for (int round = 1; round <= rounds; round++) {
            for (String name : order) {
                spec.commandLine().getErr().println("round " + round + ": " + name);
                try (Tab tab = chromium.newTab(device.options()).go(requireNonNull(pages.get(name)))) {
                    results.computeIfAbsent(name, key -> new ArrayList<>())
                            .add(stand(name.equals(PEER) ? tab : tab.play(), WARM_UP_FRAMES, frames));
                }
            }
            Collections.rotate(order, -1);
        }
        return results;
    }

    private Round stand(Tab tab, int warmUp, int count) {
        tab.await("glCounters.frames.length > 0");
        long downloaded = tab.downloadedBytes();
        int firstInPlay = tab.framesDrawn();
        boolean fighting = FIGHTS.stream().anyMatch(place -> tab.page().url().contains("at=" + place));
        List<Frame> sample = (fighting ? fight(tab, warmUp + count) : tab.nextFrames(warmUp + count))
                .subList(warmUp, warmUp + count);
        int links = tab.framesSince(firstInPlay).stream().mapToInt(Frame::links).sum();
        checkHealthy(tab);
        if (tab.read("!!window.shadeVerse && glCounters.sounds === 0", Boolean.class)) {
            throw new Refusal(tab.page().url() + " played no sound, so it was not measured.");
        }
        return new Round(
                new Sample(sample), links, downloaded, tab.read("performance.memory.usedJSHeapSize", Long.class));
    }

    /** Strikes every few frames and shoots every few strikes, so that effects are on screen throughout. */
    private static List<Frame> fight(Tab tab, int frames) {
        int first = tab.framesDrawn();
        for (int blow = 0; tab.framesDrawn() < first + frames; blow++) {
            if (blow % 3 == 0) {
                tab.page().mouse().click(FIGHT_POINTER, FIGHT_POINTER);
            }
            tab.page().keyboard().press("KeyK");
            tab.nextFrames(2);
        }
        return tab.framesSince(first);
    }

    private String swing(Chromium chromium, HostProcess host, Script script) {
        spec.commandLine().getErr().println("swing");
        try (Tab tab = chromium.newTab(device.options())
                .go(host.url(new View(script.at(), times.get(0), weathers.get(0)).query()))
                .play()) {
            tab.nextFrames(WARM_UP_FRAMES);
            Performer performer = new Performer(tab, script);
            Status start = tab.status();
            int first = tab.framesDrawn();
            double seconds = performer.playTo(Scene.length(script));
            checkHealthy(tab);
            return Report.swinging(
                    new Sample(tab.framesSince(first)), seconds, tab.status().groundDistanceTo(start));
        }
    }

    /** A page that fails to draw is fast, so its figures must not be shown. */
    private static void checkHealthy(Tab tab) {
        if (!tab.errors().isEmpty()) {
            throw new Refusal(tab.page().url() + " logged an error, so it was not measured: "
                    + tab.errors().get(0));
        }
    }
}
