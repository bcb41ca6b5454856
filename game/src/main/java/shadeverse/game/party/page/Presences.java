package shadeverse.game.party.page;

import java.util.ArrayList;
import java.util.List;
import shadeverse.art.sound.Sfx;
import shadeverse.game.goals.Times;
import shadeverse.game.party.Company;
import shadeverse.game.party.Sighting;
import shadeverse.game.play.Session;
import shadeverse.game.sound.Sound;
import shadeverse.net.lobby.Reply.Member;
import shadeverse.net.lobby.Spot;
import shadeverse.net.party.Party;
import shadeverse.sim.rules.Thing;
import shadeverse.view.Shot;
import shadeverse.view.map.Viewport;

/** Shows and sounds what the others do, during play. A seat's markers are made when it is first taken. */
final class Presences implements Company.Listener {
    private final Session session;
    private final Sound sound;
    private final Chat chat;
    private final List<Friend> bySeat = new ArrayList<>();
    private final List<Sighting> tags = new ArrayList<>();

    Presences(Session session, Sound sound, Chat chat) {
        this.session = session;
        this.sound = sound;
        this.chat = chat;
    }

    void seat(Company company) {
        boolean[] taken = new boolean[Party.MOST_PLAYERS];
        if (session.visiting()) {
            for (Member member : company.members()) {
                taken[member.heroId()] = true;
                of(member).seat(member, company.isMe(member.player()));
            }
        }
        for (int i = 0; i < bySeat.size(); i++) {
            if (!taken[i]) {
                bySeat.get(i).vacate();
            }
        }
    }

    void frame(Shot shot, float seconds) {
        tags.clear();
        for (int i = 0; i < bySeat.size(); i++) {
            bySeat.get(i).frame(shot, seconds, tags);
        }
    }

    void placeOnMap(Viewport view) {
        for (int i = 0; session.visiting() && i < bySeat.size(); i++) {
            bySeat.get(i).placeOnMap(session.combat().fray.heroes.get(i).position, view);
        }
    }

    @Override
    public void said(Member who, String text) {
        chat.add(who.looks(), "said", text);
        of(who).say(text);
        sound.play(Sfx.TICK);
    }

    @Override
    public void pinged(Member who, Spot at) {
        of(who).ping(at);
        sound.play(Sfx.COUNT);
    }

    @Override
    public void finished(Member who, String race, int millis) {
        Thing course = session.referee().thing(race);
        String title = course == null ? "a race" : course.plan.title();
        chat.add(who.looks(), "news", "ran " + title + " in " + Times.hundredths(millis / 1000.0));
    }

    @Override
    public void moved(Member who, String words) {
        chat.add(who.looks(), "news", words);
        sound.play(Sfx.CONFIRM);
    }

    private Friend of(Member member) {
        while (bySeat.size() <= member.heroId()) {
            bySeat.add(new Friend(bySeat.size()));
        }
        return bySeat.get(member.heroId());
    }
}
