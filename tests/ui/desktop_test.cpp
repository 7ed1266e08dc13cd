// Tests the theme "Follow the System". Linux desktops report their theme through a D-Bus service,
// the "settings portal". The test provides its own message bus and its own version of that service.

#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/theme/desktop.h"
#include "ui/theme/theme.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QProcess>
#include <QSignalSpy>

using namespace lowbit;

class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    void change(const QString& key, unsigned value) {
        settings_[key] = value;
        emit SettingChanged("org.freedesktop.appearance", key, QDBusVariant(value));
    }

public slots:
    /// Returns the setting inside two QDBusVariants, as the real portal does.
    QDBusVariant Read(const QString& /*group*/, const QString& key) const {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(settings_.value(key))));
    }

signals:
    void SettingChanged(const QString& /*group*/, const QString& /*key*/,
                        const QDBusVariant& /*value*/);

private:
    QMap<QString, unsigned> settings_;
};

class DesktopTest : public WindowFixture {
    Q_OBJECT

    QProcess bus_;
    Portal portal_;

private slots:
    void initTestCase() {
        bus_.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        if (!bus_.waitForStarted())
            QSKIP("dbus-daemon is not installed");
        QVERIFY(bus_.waitForReadyRead());
        const QByteArray address = bus_.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerObject("/org/freedesktop/portal/desktop", &portal_,
                                       QDBusConnection::ExportAllContents));
        QVERIFY(desktop.registerService("org.freedesktop.portal.Desktop"));
    }

    void cleanupTestCase() {
        bus_.terminate();
        bus_.waitForFinished();
    }

    void followsTheDesktopAtTheStartAndLive() {
        portal_.change("color-scheme", 1);
        QTRY_COMPARE(paper(), Theme::dark().paper);
        window.reset();
        applyAppearance(Appearance::Light);
        openWindow();
        QTRY_COMPARE(paper(), Theme::dark().paper);
        portal_.change("color-scheme", 0);
        QTRY_COMPARE(paper(), Theme::light().paper);
    }

    void aChosenThemeOutranksTheDesktop() {
        trigger("Light");
        QSignalSpy heard(window->findChild<Desktop*>(), &Desktop::changed);
        // Messages arrive in order, so this change is handled before the next change.
        portal_.change("contrast", 0);
        portal_.change("color-scheme", 1);
        QTRY_COMPARE(heard.size(), 1);
        QCoreApplication::processEvents();
        QCOMPARE(paper(), Theme::light().paper);
        trigger("Follow the System");
        QCOMPARE(paper(), Theme::dark().paper);
    }
};

LOWBIT_TEST(DesktopTest)
#include "desktop_test.moc"
