#pragma once

#include <QApplication>
#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QShortcutEvent>

namespace lowbit {

/// Counts how often each item of a window's menus is used, which shortcuts are pressed and which
/// dialogs are shown.
class UsageTally : public QObject {
public:
    explicit UsageTally(const QMainWindow& window) {
        watchEntriesOf(*window.menuBar());
        watchEntriesOf(window); // The window itself holds the commands that are in no menu.
        qApp->installEventFilter(this);
    }

    /// Returns the menu items in order. It leaves out Quit. It also leaves out the recent files,
    /// because they change during a test.
    const QList<QAction*>& entries() const { return entries_; }
    bool wasUsed(const QAction* entry) const { return uses_.contains(entry); }
    QStringList unused() const {
        QStringList texts;
        for (const QAction* entry : entries_)
            if (!wasUsed(entry))
                texts << entry->text().remove('&');
        return texts;
    }
    /// Returns how often each dialog was shown, by class name, or by title for a plain QDialog.
    const QMap<QString, int>& dialogs() const { return dialogs_; }

    QString report() const {
        QStringList counts;
        for (const QAction* entry : entries_)
            counts << QString("%1 %2").arg(entry->iconText()).arg(uses_.value(entry));
        return QString("Used %1 of %2 menu entries: %3\nShortcuts: %4\nDialogs: %5")
            .arg(uses_.size())
            .arg(entries_.size())
            .arg(counts.join(", "), listOf(shortcuts_), listOf(dialogs_));
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Shortcut)
            ++shortcuts_[static_cast<QShortcutEvent*>(event)->key().toString()];
        const auto* dialog =
            event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
        if (dialog != nullptr) {
            const QString name = QString(dialog->metaObject()->className()).section(':', -1);
            ++dialogs_[name == "QDialog" ? dialog->windowTitle() : name];
        }
        return false;
    }

private:
    static QString listOf(const QMap<QString, int>& counts) {
        QStringList items;
        for (const QString& name : counts.keys())
            items << QString("%1 %2").arg(name).arg(counts[name]);
        return items.join(", ");
    }

    void watchEntriesOf(const QWidget& menu) {
        for (QAction* action : menu.actions()) {
            if (action->menu() != nullptr) {
                if (action->text() != "Open &Recent")
                    watchEntriesOf(*action->menu());
            } else if (!action->isSeparator() && action->text() != "&Quit") {
                entries_ << action;
                connect(action, &QAction::triggered, this, [this, action] { ++uses_[action]; });
            }
        }
    }

    QList<QAction*> entries_;
    QHash<const QAction*, int> uses_;
    QMap<QString, int> shortcuts_;
    QMap<QString, int> dialogs_;
};

} // namespace lowbit
