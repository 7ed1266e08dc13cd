#include "tests/support/window_fixture.h"

#include "ui/theme/appearance.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QSignalSpy>

namespace lowbit {
namespace {

/// Counts the events that change where widgets are, for as long as it exists.
class LayoutWatch : public QObject {
public:
    LayoutWatch() { qApp->installEventFilter(this); }

    /// Runs the event loop twice, because one event may post another.
    bool staysQuiet() {
        changes_ = 0;
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        return changes_ == 0;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::LayoutRequest || type == QEvent::Resize || type == QEvent::Move)
            ++changes_;
        return false;
    }

private:
    int changes_ = 0;
};

} // namespace

void WindowFixture::init() {
    leavesDialogs_ = false;
    folder = std::make_unique<QTemporaryDir>();
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
    QCoreApplication::setOrganizationName("lowbit-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    QLocale::setDefault(QLocale::English);
    applyAppearance(Appearance::Light);
    questions.clear();
    timer_ = startTimer(5);
    openWindow();
}

void WindowFixture::cleanup() {
    killTimer(timer_);
    window.reset();
    jobPool().waitForDone();
    settingsPool().waitForDone();
    QCOMPARE(std::exchange(answers_, {}).size(), 0);
    QVERIFY2(std::exchange(surprises_, 0) == 0,
             qPrintable("An unexpected dialog: " + questions.join('|')));
}

void WindowFixture::openWindow() {
    window.reset();
    jobPool().waitForDone();
    settingsPool().waitForDone();
    window = std::make_unique<MainWindow>();
    window->resize(1180, 800);
    window->show();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
    waitForFiles();
}

void WindowFixture::waitForFiles() const {
    const auto done = [this] {
        return answers_.isEmpty() &&
               ((leavesDialogs_ && answers_.isEmpty()) ||
                QApplication::activeModalWidget() == nullptr) &&
               !part<Loader>().isOpening() && !part<Saver>().isSaving() &&
               !part<Recovery>().isBusy();
    };
    QVERIFY(QTest::qWaitFor(done, 60'000));
}

void WindowFixture::waitForLayout() {
    LayoutWatch watch;
    QVERIFY2(QTest::qWaitFor([&watch] { return watch.staysQuiet(); }), "The layout never rests");
}

void WindowFixture::open(const QString& path) const {
    window->open(path);
    waitForFiles();
}

void WindowFixture::timerEvent(QTimerEvent* /*event*/) {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || (leavesDialogs_ && answers_.isEmpty()))
        return;
    auto* box = qobject_cast<QMessageBox*>(dialog);
    if (box != nullptr)
        questions << box->text();
    surprises_ += answers_.isEmpty() ? 1 : 0;
    const auto [answer, meanwhile] =
        answers_.isEmpty() ? Reply{"Cancel", {}} : answers_.takeFirst();
    if (meanwhile)
        meanwhile();

    if (answer == "Cancel") {
        dialog->reject();
    } else if (box != nullptr) {
        for (QAbstractButton* button : box->buttons())
            if (button->text().remove('&').startsWith(answer))
                button->click();
    } else {
        const bool isFile = qobject_cast<QFileDialog*>(dialog) != nullptr;
        // A file dialog prefers a selected file to a typed name, so clear the selection.
        if (auto* files = dialog->findChild<QAbstractItemView*>("listView"))
            files->clearSelection();
        if (auto* field = dialog->findChild<QLineEdit*>(isFile ? "fileNameEdit" : QString());
            field != nullptr && !answer.isEmpty())
            field->setText(answer);
        if (auto* option = dialog->findChild<QCheckBox*>(); option != nullptr && answer == "tick")
            option->setChecked(true);
        dialog->accept();
    }
}

void WindowFixture::type(const QString& text) const {
    for (const QChar character : text)
        QTest::keyClick(window->focusWidget(), character.toLatin1());
}

void WindowFixture::press(QKeyCombination keys) const {
    if (!window->isActiveWindow()) {
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }
    QTest::keyClick(window->focusWidget(), keys.key(), keys.keyboardModifiers());
    waitForFiles();
}

void WindowFixture::paste(const QByteArray& text) const {
    QApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
}

void WindowFixture::drop(const QMimeData& data) const {
    // In Qt 6.4 a QDragEnterEvent takes only a QPoint. Qt 6.12 deprecates that in favour of
    // QPointF.
    constexpr bool takesPointF =
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>;
    const std::conditional_t<takesPointF, QPointF, QPoint> place(9, 9);
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QApplication::sendEvent(window.get(), &release);
}

void WindowFixture::click(Cell cell) const {
    const QRect rect = board().visualRect(board().model()->index(cell.row(), cell.column()));
    QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, rect.center());
}

QAction* WindowFixture::action(const QString& text) const {
    for (const QMenu* menu : window->findChildren<QMenu*>())
        for (QAction* action : menu->actions())
            if (const QString name = action->text().remove('&').remove(u'…');
                (name == text || name.startsWith(text + " (")) && action->menu() == nullptr)
                return action;
    qFatal("No menu has the action %s", qPrintable(text));
}

void WindowFixture::trigger(const QString& text) const {
    action(text)->trigger();
    waitForFiles();
}

QAbstractButton* WindowFixture::button(const QString& text) const {
    for (QAbstractButton* button : window->findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove('&') == text)
            return button;
    return nullptr;
}

void WindowFixture::clickButton(const QString& text) const {
    QAbstractButton* found = button(text);
    QVERIFY2(found != nullptr, qPrintable("No visible button says " + text));
    QVERIFY2(QTest::qWaitFor([found] { return !found->size().isEmpty(); }),
             "The button was never laid out");
    const QSignalSpy clicks(found, &QAbstractButton::clicked);
    QTest::mouseClick(found, Qt::LeftButton);
    QCOMPARE(clicks.size(), 1);
    waitForFiles();
}

QString WindowFixture::visibleText() const {
    QStringList texts;
    for (const QLabel* label : window->findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text().replace(QChar::Nbsp, ' ');
    return texts.join('\n');
}

QString WindowFixture::makeFile(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

} // namespace lowbit
