#include "tests/support/test_main.h"
#include "ui/playback/pace.h"

using namespace lowbit;
using namespace std::chrono_literals;

/// Tests Pace with a made-up clock, so no test has to wait.
class PaceTest : public QObject {
    Q_OBJECT

    struct Run {
        double seconds = 0;
        StepCount stepsInFourSeconds = 0;
    };

    /// Plays a search of `length` steps to its end. The steps become available for playing at
    /// `indexingRate` steps a second, as if a worker thread were computing them.
    static Run play(Pace& pace, StepCount length, double indexingRate = 1e12) {
        constexpr Pace::Seconds tick = 16ms;
        Run run;
        for (StepCount step = 0; step < length && run.seconds < 1000;) {
            run.seconds += tick.count();
            const StepCount indexed =
                std::min(length, static_cast<StepCount>(indexingRate * run.seconds));
            step = std::min(indexed, step + pace.takeDue(tick, indexed - step));
            if (run.seconds <= 4)
                run.stepsInFourSeconds = step;
        }
        return run;
    }

private slots:
    void anyLongSearchStartsSlowlyAndEndsInHalfAMinute() {
        for (const StepCount length :
             {40ULL, 500ULL, 20'142ULL, 138'350'000ULL, 1'500'000'000ULL}) {
            Pace pace;
            pace.restart();
            const Run run = play(pace, length, 1e8);
            QVERIFY(run.stepsInFourSeconds <= 5);
            QVERIFY2(run.seconds > 28 && run.seconds < 32,
                     qPrintable(QString("%1 steps took %2 s").arg(length).arg(run.seconds)));
        }
    }

    void aShortSearchStaysAtOneStepASecond() {
        Pace pace;
        pace.restart();
        QCOMPARE(qRound(play(pace, 19).seconds), 18);
        QCOMPARE(playingSpeeds.at(pace.speed()), 1.0);
    }

    void everyRunStartsSlowly() {
        Pace pace;
        play(pace, 20'142);
        QVERIFY(!pace.isSlow());
        pace.restart();
        QCOMPARE(playingSpeeds.at(pace.speed()), 1.0);
    }

    void aChosenSpeedStaysSteady() {
        Pace pace;
        pace.setSpeed(4); // Four steps a second.
        pace.restart();
        QCOMPARE(qRound(play(pace, 401).seconds), 100);
    }

    void aDeadlineEndsTheSearchOnTime() {
        Pace pace;
        pace.restart(10s);
        QCOMPARE(qRound(play(pace, 20'142).seconds), 10);
    }
};

LOWBIT_TEST(PaceTest)
#include "pace_test.moc"
