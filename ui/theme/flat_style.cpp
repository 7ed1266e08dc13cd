#include "ui/theme/flat_style.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace lowbit {
namespace {

/// Paints the parts of one control, and restores the painter afterwards.
class ControlPainter {
public:
    ControlPainter(QPainter& painter, const QStyleOption& option)
        : painter_(&painter), option_(&option) {
        painter_->save();
        painter_->setRenderHint(QPainter::Antialiasing);
    }
    Q_DISABLE_COPY_MOVE(ControlPainter)
    ~ControlPainter() { painter_->restore(); }

    /// Paints the rounded background of a drop-down list or a number field.
    void field() const {
        box(has(QStyle::State_HasFocus) ? theme().accent : theme().hairline, theme().paper, 5);
    }

    void checkBox() const {
        const bool isOn = !has(QStyle::State_Off);
        box(isOn ? accent() : muted(), isOn ? accent() : theme().paper, 3);
        const qreal unit = option_->rect.width() / 14.0;
        if (isOn)
            line(option_->rect, {{-3 * unit, 0}, {-unit, 2.5 * unit}, {3.5 * unit, -2.5 * unit}},
                 theme().paper);
    }

    void radioButton() const {
        const bool isOn = has(QStyle::State_On);
        const qreal radius = option_->rect.width() / 2.0;
        box(isOn ? accent() : muted(), isOn ? accent() : theme().paper, radius);
        painter_->setBrush(theme().paper);
        if (isOn)
            painter_->drawEllipse(QRectF(option_->rect).center(), radius / 2.2, radius / 2.2);
    }

    void arrow(const QRect& place, Qt::ArrowType direction) const {
        const qreal tip = direction == Qt::UpArrow ? -1.7 : 1.7;
        line(place, {{-3.4, -tip}, {0, tip}, {3.4, -tip}}, muted());
    }

private:
    static const Theme& theme() { return Theme::current(); }
    bool has(QStyle::StateFlag flag) const { return option_->state.testFlag(flag); }
    QColor fadedIfDisabled(const QColor& colour) const {
        return has(QStyle::State_Enabled) ? colour : blend(colour, theme().paper, 0.55);
    }
    QColor accent() const { return fadedIfDisabled(theme().accent); }
    QColor muted() const { return fadedIfDisabled(theme().muted); }

    void box(const QColor& border, const QColor& fill, qreal radius) const {
        painter_->setPen(border);
        painter_->setBrush(fill);
        painter_->drawRoundedRect(QRectF(option_->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius,
                                  radius);
    }

    /// Joins the points, which are measured from the centre of `place`.
    void line(const QRectF& place, const QList<QPointF>& points, const QColor& colour) const {
        painter_->setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_->drawPolyline(QPolygonF(points).translated(place.center()));
    }

    QPainter* painter_;
    const QStyleOption* option_;
};

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    if (element == PE_IndicatorCheckBox)
        ControlPainter(*painter, *option).checkBox();
    else if (element == PE_IndicatorRadioButton)
        ControlPainter(*painter, *option).radioButton();
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const ControlPainter paint(*painter, *option);
    const auto placeOf = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    paint.field();
    if (control == CC_ComboBox) {
        paint.arrow(placeOf(SC_ComboBoxArrow), Qt::DownArrow);
    } else {
        paint.arrow(placeOf(SC_SpinBoxUp), Qt::UpArrow);
        paint.arrow(placeOf(SC_SpinBoxDown), Qt::DownArrow);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    // Make drop-down lists and number fields 2 pixels higher, to match the height that the style
    // sheet gives to text fields and buttons.
    return type == CT_ComboBox || type == CT_SpinBox ? usual + QSize(0, 2) : usual;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace lowbit
